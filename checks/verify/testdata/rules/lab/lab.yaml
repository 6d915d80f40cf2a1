version: 1
title: Rules
summary: An exercise whose own checks know nothing of the rules for every answer.
minutes: 1
rule: The grader supplies the rest.
exercises:
  - {name: all, title: All the rules, kind: code, picture: reads}
