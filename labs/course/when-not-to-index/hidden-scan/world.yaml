version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 2000, small: 40, large: 200}
defs: |
  # c-42 gets a long history, with every status in it and a delivered order at each end.
  def history:
    range(40) as $i | $r.incoming[$i] + {
      customerId: "c-42", status: (["PENDING", "PAID", "PACKED", "SHIPPED", "CANCELLED"][$i - 1 | select(. >= 0)] // "DELIVERED"),
      placedAt: (if $i == 0 then "2027-04-15T08:59:00Z" else "2026-11-01T09:\(10 + $i):00Z" end)};
  def orders: $r.orders + [history];
tables:
  - create: ../orders.json
    items: orders[]
