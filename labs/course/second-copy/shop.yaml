version: 1
story: shop
records: [orders]
sizes: {explore: 1000, small: 60, large: 400}
backfill: 10s
defs: |
  # The seed decides which order has the reference that the lessons name.
  def asItems: $r.orders | to_entries[] | .value + {externalRef: "MKT-\(70315 + .key)"};
tables:
  - create: orders.json
    items: asItems
