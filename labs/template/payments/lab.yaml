# yaml-language-server: $schema=../schema/lab.json
version: 1
title: Finding a payment
summary: Find a payment by its key. Then find it by a value that is not its key.
minutes: 15
rule: A lookup is cheap when it can use a key. If it cannot, add an index.
exercises:
  - {name: scan-cost, title: The price of a search, kind: predict, picture: reads}
  - {name: one-payment, title: Use the key, kind: command, picture: reads}
  - {name: paid-amount, title: The same in code, kind: code, picture: reads}
  - {name: by-order, title: Find by another attribute, kind: design, picture: reads}
