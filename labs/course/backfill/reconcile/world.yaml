version: 1
story: shop
records: [orders]
sizes: {explore: 120, small: 40, large: 120}
defs: |
  def queueKey: "\(.warehouseId)#\(.status)";
  def slim: {orderId, warehouseId, status, placedAt, total};
  # A Scan comes to this id last, so an answer that stops early misses a fault.
  def orders: "o-900114" as $last | $r.orders | map(select(.orderId != $last)) | .[5].orderId = $last;
tables:
  - create: ../orders.json
    items: |
      orders | to_entries[] | .key as $at | .value | slim | .statusKey = .status | .queueKey = queueKey
      | if $at < 2 then del(.queueKey)
        elif $at < 4 then .queueKey = .warehouseId + (if .status == "PENDING" then "#PAID" else "#PENDING" end) end
      | if $at | IN(1, 3, 4, 5) then .placedAt |= fromdate end
setup:
  - script: ../build.sh
