version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 120, large: 300}
defs: |
  # In the small table c-42 has over 100 delivered orders, and one of each other kind.
  def everyOrder: $r.orders | if length == 120 then
      .[:108][] += {customerId: "c-42", status: "DELIVERED"} | .[0].giftWrap = true | del(.[1].status)
      | .[2].status = "PLACED" | .[3].status = "PAID" | .[4].status = "SHIPPED" | .[5].status = "CANCELLED"
    end;
  def mine: [everyOrder[] | select(.customerId == "c-42")];
tables:
  - create: ../orders.json
    items: everyOrder[] | .timeAndId = .placedAt + "#" + .orderId
