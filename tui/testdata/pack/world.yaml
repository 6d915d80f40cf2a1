version: 1
# The records are not used. With them a verdict reads as in the course, where the check draws other data.
story: shop
records: [orders]
sizes: {explore: 20, small: 20, large: 20}
defs: |
  def books: [
    {author: "Austen", title: "Emma", year: 1815},
    {author: "Austen", title: "Persuasion", year: 1817},
    {author: "Verne", title: "Five Weeks in a Balloon", year: 1863}
  ];
tables:
  - create: books.json
    items: books[]
