version: 1
story: shop
records: [orders]
sizes: {explore: 400, small: 60, large: 400}
defs: |
  # Times that tie, lie a second apart or lie years apart, against the order of their ids.
  def planted: ["1999-12-31T23:59:59", "2027-01-05T08:00:0" + ("0", "1", "1", "1", "2"), "2099-01-01T00:00:00"] | to_entries
    | map({orderId: "o-\(9 - .key)", placedAt: "\(.value)Z", assignee: "Zoë O'Neil #2"});
  def assigned: [$r.orders | to_entries[] | .value + {assignee: "staff-\(.key % 5 % 4 + 1)"}] + planted;
tables:
  - create: answer
    items: assigned[]
