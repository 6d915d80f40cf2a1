version: 1
title: Reading orders
summary: Get the same orders two ways.
minutes: 10
rule: You pay for what is read, and not for what comes back.
exercises:
  - {name: scan, title: Read everything, kind: command, picture: reads}
  - {name: cost, title: What did that cost, kind: predict, picture: reads}
  - {name: pages, title: Read every page, kind: code, picture: reads, stretch: true}
  - {name: query, title: Read by key, kind: command, picture: reads}
