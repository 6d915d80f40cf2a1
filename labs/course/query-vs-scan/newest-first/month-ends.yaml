version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 2000, small: 120, large: 500}
defs: |
  def edges: [
    ($r.incoming[0] | .placedAt = "2027-03-01T00:00:00Z" | .orderId = "o-100000"),
    ($r.incoming[1] | .placedAt = "2027-03-31T23:59:59Z" | .orderId = "o-9999999"),
    ($r.incoming[2] | .placedAt = "2027-04-01T00:00:00Z" | .orderId = "o-100001"),
    ($r.incoming[3] | .placedAt = "2027-02-28T23:59:59Z" | .orderId = "o-9999998")];
  def busyMarch: $r.incoming[5:105] | map(.customerId = "c-42" | .placedAt = "2027-03-15" + .placedAt[10:])
    | .[0].giftWrap = true | .[1] |= {customerId, orderId, placedAt} | .[2] += {status: "CANCELLED", total: 0};
  def everyOrder: $r.orders + edges + if ($r.orders | length) == 120 then busyMarch else [] end;
tables:
  # Four more orders of c-42 lie on the very edges of March. In the small table, the month has over 100.
  - create: ../orders.json
    items: everyOrder[] | .timeAndId = .placedAt + "#" + .orderId
