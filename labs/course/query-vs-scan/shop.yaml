version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 120, large: 1000}
defs: |
  def asItem: .timeAndId = .placedAt + "#" + .orderId;
  # In the small table c-42 has a longer list. The extra orders are short, so that it costs hardly more to read.
  def extraOrders: $r.orders | if length == 120 then .[:15] else [] end
    | map({customerId: "c-42", orderId: (.orderId + "0"), placedAt, status, total});
  def everyOrder: $r.orders + extraOrders;
  def ordersOf($id): [everyOrder[] | select(.customerId == $id)];
  def newestFirst: sort_by(.placedAt, .orderId) | reverse;
tables:
  - create: orders.json
    items: everyOrder[] | asItem
