version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 2000, small: 30, large: 100}
defs: |
  # The incoming orders are PENDING. The large table has over 100 of them.
  def everyOrder: $r.orders + $r.incoming[:if ($r.orders | length) == 100 then 105 else 5 end];
tables:
  - create: orders.json
    items: everyOrder[]
