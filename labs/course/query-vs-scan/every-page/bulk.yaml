version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 100, large: 600}
defs: |
  # In the large table c-9 has over 300 orders, which is over 100 short pages.
  def everyOrder: $r.orders
    | if length == 600 then (.[:400] | map(if .customerId != "c-7" and .customerId != "c-42" then .customerId = "c-9" end)) + .[400:] end;
  def ordersOf($id): [everyOrder[] | select(.customerId == $id)];
tables:
  # Manifests make the bulk buyer's collection about 2.5 MB at every size.
  - create: ../orders.json
    items: |
      (2500000 / (ordersOf("c-7") | length) / 10 | floor) as $lines
      | everyOrder[]
      | .timeAndId = .placedAt + "#" + .orderId
      | if .customerId == "c-7" then .manifest = "1 pallet; " * $lines end
