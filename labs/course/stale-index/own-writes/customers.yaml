version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 2000, small: 60, large: 300}
defs: |
  # In the large table the bulk buyer has over 100 orders.
  def everyOrder: $r.orders | if length == 300 then (.[:125] | map(if .customerId != "c-42" then .customerId = "c-7" end)) + .[125:] end;
  def ordersOf($id): [everyOrder[] | select(.customerId == $id)] | sort_by(.placedAt);
tables:
  - create: ../orders.json
    items: everyOrder[]
