version: 1
story: shop
records: [orders]
sizes: {explore: 200, small: 120, large: 300}
defs: |
  # In the small table w-6 has over 100 orders, and two other ids look like it.
  def everyOrder: $r.orders
    | if length == 120 then .[:104][].warehouseId = "w-6" | .[0].giftWrap = true | .[104].warehouseId = "w-60" | .[105].warehouseId = "W-6" end
    | map(.timeAndId = .placedAt + "#" + .orderId);
  def ordersAt($id): [everyOrder[] | select(.warehouseId == $id)];
tables:
  - create: orders.json
    items: everyOrder[]
