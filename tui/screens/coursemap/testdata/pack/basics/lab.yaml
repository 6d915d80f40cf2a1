version: 1
title: The basics
summary: Meet a table.
minutes: 10
rule: Every item has a key.
exercises:
  - {name: look, title: Look at a table, kind: command, picture: reads}
