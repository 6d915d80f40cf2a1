version: 1
title: Writing
summary: Read your own write.
minutes: 5
rule: Ask for a strong read.
exercises:
  - {name: order, title: Confirm an order, kind: code, picture: timeline}
