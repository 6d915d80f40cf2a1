version: 1
story: shop
records: [orders]
sizes: {explore: 120, small: 40, large: 120}
defs: |
  def queueKey: "\(.warehouseId)#\(.status)";
  def slim: {orderId, warehouseId, status, placedAt, total};
  # A Scan comes to this id last, so an answer that stops early misses a fault.
  def orders: "o-900114" as $last | $r.orders | map(select(.orderId != $last)) | .[5].orderId = $last
    | .[0].status = "DELIVERED" | .[2].status = "SHIPPED" | .[6].status = "CANCELLED" | .[7].status = "PAID"
    | .[3].placedAt = "1999-12-31T23:59:59Z" | .[5].placedAt = "2040-02-29T13:00:01Z" | .[8].placedAt = "1970-01-01T00:00:00Z"
    | .[6].warehouseId = "w-1" | .[9].warehouseId = "w-10";
tables:
  - create: ../orders.json
    items: |
      orders | to_entries[] | .key as $at | .value | slim | .statusKey = .status | .queueKey = queueKey
      | if $at < 2 then del(.queueKey)
        elif $at < 4 then .queueKey = .warehouseId + (if .status == "PENDING" then "#PAID" else "#PENDING" end)
        elif $at == 6 then .queueKey = "w-10#\(.status)"
        elif $at == 7 then .queueKey = "\(.warehouseId)#SHIPPED" end
      | if $at | IN(1, 3, 4, 5, 8) then .placedAt |= fromdate end
setup:
  - script: ../build.sh
