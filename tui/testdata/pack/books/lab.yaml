version: 1
title: Books
summary: Read some books.
minutes: 5
rule: Read by key.
exercises:
  - {name: find, title: Find an author, kind: command, picture: reads}
  - {name: hard, title: A harder one, kind: predict, picture: reads, stretch: true}
  - {name: count, title: Count the reads, kind: predict, picture: reads}
  - {name: title, title: Look up a year, kind: code, picture: reads}
