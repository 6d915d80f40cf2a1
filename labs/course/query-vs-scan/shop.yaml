version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 120, large: 1000}
defs: |
  def asItem: .timeAndId = .placedAt + "#" + .orderId;
  # In the small table c-42 has over 100 orders. Small pages of so long a list cost more, so it has its own budget.
  def rcuAllowed: if ($r.orders | length) == 120 then 30 else 5 end;
  def extraOrders: $r.orders | if length == 120 then .[:100] else [] end
    | map({customerId: "c-42", orderId: (.orderId + "0"), placedAt, status, total})
    | if length > 0 then .[0].placedAt = "1999-12-31T23:59:59Z" | .[1].placedAt = "2101-01-01T00:00:00Z" | .[2].giftWrap = true end;
  def everyOrder: $r.orders + extraOrders;
  def ordersOf($id): [everyOrder[] | select(.customerId == $id)];
  def newestFirst: sort_by(.placedAt, .orderId) | reverse;
tables:
  - create: orders.json
    items: everyOrder[] | asItem
