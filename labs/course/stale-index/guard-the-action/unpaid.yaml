version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 2000, small: 30, large: 100}
defs: |
  def pendingAt($id; $time): {orderId: $id, status: "PENDING", placedAt: $time};
  # These are the oldest entries of the index, and each will have moved on to the status in its id.
  def movedOn: ("PACKED", "SHIPPED", "DELIVERED", "CANCELLED", "PENDING_REVIEW", "REFUNDED") | pendingAt("o-\(.)"; "2001-01-01T00:00:00Z");
  def unusual: movedOn, pendingAt("o-1", "o-10"; "2002-01-01T00:00:00Z"), (pendingAt("o-2"; "2101-01-01T00:00:00Z") | .total = 0);
  # The incoming orders are PENDING. The large table has over 100 of them.
  def everyOrder: $r.orders + $r.incoming[:if ($r.orders | length) == 100 then 105 else 5 end]
    | if length < 2000 then . + [unusual] end;
tables:
  - create: orders.json
    items: everyOrder[]
