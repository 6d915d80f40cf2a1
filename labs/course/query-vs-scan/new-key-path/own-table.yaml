version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 2000, small: 120, large: 700}
defs: |
  def edges: ["2027-03-30T23:59:59Z", "2027-03-31T00:00:00Z", "2027-03-31T23:59:59Z", "2027-04-01T00:00:00Z"] as $times
    | [range(4) as $i | $r.incoming[$i] | .warehouseId = "w-1" | .placedAt = $times[$i]];
  def busyDay: $r.incoming[4:104] | map(.warehouseId = "w-1" | .placedAt = "2027-03-31" + .placedAt[10:]);
  def everyOrder: $r.orders + edges + if ($r.orders | length) == 700 then busyDay else [] end;
tables:
  # Four more orders of w-1 lie on the very edges of 31 March. In the large table, that day has over 100.
  - create: answer
    items: everyOrder[] | .timeAndId = .placedAt + "#" + .orderId
