version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 200, small: 135, large: 150}
defs: |
  def orders: $r.orders | .[:130][].customerId = "c-7";
tables:
  - create: orders.json
    items: orders[]
