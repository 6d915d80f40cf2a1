version: 1
defs: |
  def books: [
    {author: "Austen", title: "Emma", year: 1815},
    {author: "Austen", title: "Persuasion", year: 1817},
    {author: "Verne", title: "Five Weeks in a Balloon", year: 1863}
  ];
tables:
  - create: books.json
    items: books[]
