version: 1
title: The copy is late
summary: Miss a write.
minutes: 10
rule: An index can be behind.
exercises:
  - {name: miss, title: Miss it, kind: command, picture: reads}
  - {name: fix, title: Fix it, kind: code, picture: reads}
  - {name: own, title: Show your own writes, kind: code, picture: reads, stretch: true}
