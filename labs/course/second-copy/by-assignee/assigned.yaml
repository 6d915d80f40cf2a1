version: 1
story: shop
records: [orders]
sizes: {explore: 400, small: 60, large: 400}
defs: |
  def assigned: [$r.orders | to_entries[] | .value + {assignee: "staff-\(.key % 5 % 4 + 1)"}];
tables:
  - create: answer
    items: assigned[]
