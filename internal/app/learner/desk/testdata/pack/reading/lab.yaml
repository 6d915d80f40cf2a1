version: 1
title: Reading
summary: Read one order.
minutes: 5
rule: Read by key.
exercises:
  - {name: guess, title: Count the reads, kind: predict, picture: reads}
  - {name: order, title: Fetch an order, kind: command, picture: reads}
