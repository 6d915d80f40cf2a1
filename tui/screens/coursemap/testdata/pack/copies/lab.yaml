version: 1
title: A second copy
summary: Make an index.
minutes: 10
rule: An index is a copy.
exercises:
  - {name: make, title: Make one, kind: design, picture: reads}
