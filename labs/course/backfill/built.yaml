version: 1
story: shop
records: [orders]
sizes: {explore: 120, small: 30, large: 135}
backfill: 8m
defs: |
  def queueKey: "\(.warehouseId)#\(.status)";
  def slim: {orderId, warehouseId, status, placedAt, total};
  # Three orders that will change, one at a warehouse with a similar id, and after the thirtieth a backlog in one queue.
  def orders: $r.orders | to_entries | map(.value + (
    if .key < 4 then {warehouseId: ["w-1", "w-2", "w-1", "w-10"][.key], status: "DELIVERED"}
    elif .key >= 30 then {warehouseId: "w-2", status: "PAID"} else {} end));
tables:
  - create: orders.json
    items: |
      orders[] | slim + {customerId} | .statusKey = .status | .queueKey = queueKey
  - create: control.json
    items: '{id: "queue-reads", index: "byStatus"}'
setup:
  - script: build.sh
