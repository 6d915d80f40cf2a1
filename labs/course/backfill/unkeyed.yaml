version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 120, small: 60, large: 105}
backfill: 8m
defs: |
  def queueKey: "\(.warehouseId)#\(.status)";
  def slim: {orderId, warehouseId, status, placedAt, total};
  def wrongKeys: items("Orders")[] | select(.status and .queueKey != queueKey) | "Order \(.orderId) is \(.status) at \(.warehouseId), and has \(if .queueKey then "the queueKey \(.queueKey)" else "no queueKey" end)";
  def order($id): first($r.orders[] | select(.orderId == $id)) | slim;
tables:
  - create: orders.json
    items: |
      .orders[] | slim | .statusKey = .status
  - create: control.json
