version: 1
story: shop
records: [orders]
sizes: {explore: 1000, small: 60, large: 400}
defs: |
  # The seed decides which order has the reference that the lessons name. It is one with every attribute.
  def asItems: $r.orders | sort_by(.escalation == null) | to_entries[] | .value + {externalRef: "MKT-\(70315 + .key)"};
  def wanted: first(asItems) | {orderId, externalRef, customerId, total};
tables:
  - create: indexed.json
    items: asItems
