version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 2000, small: 30, large: 130}
defs: |
  # The last of these is paid late, and must then be listed ahead of the one before it.
  def recent: $r.incoming[:9] | map(.warehouseId = "w-2") | .[:8][].status = "PAID"
    | .[7].placedAt = "2027-04-14T12:00:00Z" | .[8].placedAt = "2027-04-14T06:00:00Z";
  def elsewhere: $r.incoming[9:11] | map(.warehouseId = "w-5") | .[1].status = "PACKED";
  def backlog: $r.incoming[20:121] | map(.warehouseId = "w-3" | .status = "PAID");
  # In the large table, one warehouse has over 100 orders to pack.
  def everyOrder: $r.orders + recent + elsewhere + if ($r.orders | length) == 130 then backlog else [] end;
tables:
  - create: answer
setup:
  - {call: saveOrder, each: 'everyOrder[]'}
