version: 1
story: shop
records: [orders]
sizes: {explore: 100, small: 60, large: 205}
defs: |
  # Orders on both sides of each end of the statement, to the second.
  def edges: ["02-27T23:59:59", "02-28T00:00:00", "02-28T23:59:59", "03-01T00:00:00", "03-31T23:59:59", "04-01T00:00:00"]
    | to_entries
    | map({customerId: "c-42", orderId: "o-\($r.orders[.key].total + 1500000 * (.key + 1))", placedAt: "2027-\(.value)Z"});
  # At each end, ids that sort before and after the usual ones. And the same month in other years.
  def strays: [{id: "zz", at: ("2027-02-27T23:59:59", "2027-03-31T23:59:59")}, {id: "00", at: ("2027-02-28T00:00:00", "2027-04-01T00:00:00")},
    {id: "o", at: ("2026-03-15T12:00:00", "2028-03-15T12:00:00")}]
    | to_entries | map({customerId: "c-42", orderId: "\(.value.id)-\(.key)", placedAt: "\(.value.at)Z"});
  # On the large dataset, the statement has more than 100 orders.
  def orders: $r.orders[:100] + ($r.orders[100:] | map(.customerId = "c-42" | .placedAt = "2027-03-15" + .placedAt[10:])) + edges + strays;
tables:
  - create: orders.json
    items: 'orders[] | .sk = "ORDER#\(.placedAt)#\(.orderId)"'
