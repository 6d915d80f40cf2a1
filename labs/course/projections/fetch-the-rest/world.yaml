version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 200, small: 135, large: 150}
defs: |
  # Three orders of c-7 share a time, and two are a second away from them. c-70 and C-7 have one order each.
  def orders: $r.orders | .[:130][].customerId = "c-7" | .[130].customerId = "c-70" | .[131].customerId = "C-7" | .[132].customerId = "c-42"
    | .[10].placedAt = "2027-03-01T08:00:02Z" | .[11:14][].placedAt = "2027-03-01T08:00:01Z" | .[14].placedAt = "2027-03-01T08:00:00Z";
tables:
  - create: orders.json
    items: orders[]
