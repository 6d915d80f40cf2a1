version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 2000, small: 60, large: 300}
defs: |
  # A customer whose orders are a second apart or in the same second, with ids that hold each other. Two more have one order each.
  def unusual:
    ([["o-1", 3], ["o-10", 2], ["o-11", 2], ["o-110", 1], ["O-1", 0], ["o-2", 0]][] as [$id, $second]
      | $r.incoming[10] + {customerId: "C-42 O'Neil", orderId: $id, placedAt: "2027-03-01T09:00:0\($second)Z"}),
    ($r.incoming[11] | .customerId = "c-leaving"),
    ($r.incoming[12] | .customerId = "c-once");
  # In the large table the bulk buyer has over 100 orders.
  def everyOrder: $r.orders
    | if length == 300 then (.[:125] | map(if .customerId != "c-42" then .customerId = "c-7" end)) + .[125:] end
    | if length < 2000 then . + [unusual] end;
  def ordersOf($id): [everyOrder[] | select(.customerId == $id)] | sort_by(.placedAt);
tables:
  - create: ../orders.json
    items: everyOrder[]
