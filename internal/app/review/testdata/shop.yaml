# The patterns of the shop capstone, on its reference design.
version: 1
scale: 1000000
patterns:
  - {name: createOrder, action: put, where: sk = "HEAD", rate: 20, peakRate: 2000}
  - {name: setStatus, action: update, where: sk = "HEAD", set: [status, gsi2pk], rate: 80, peakRate: 800}
  - name: getOrder
    key: pk = "ORDER#*"
    freshness: strong
    rate: 300
  - name: orderByPayment
    key: pk = "PAYMENT#*" AND sk = "CLAIM"
    freshness: strong
    rate: 20
  - name: customerOrders
    key: gsi1pk = "CUSTOMER#*"
    order: placedAt descending
    returns: [orderId, status, total]
    pageSize: 10
    rate: 100
    peakRate: 1000
  - name: ordersBetween
    key: gsi1pk = "CUSTOMER#*" AND gsi1sk BETWEEN ? AND ?
    rate: 10
  - name: ordersByStatus
    key: gsi2pk = "STATUS#DELIVERED#*"
    shards: 8
    order: descending
    pageSize: 20
    rate: 5
  - name: toShip
    key: gsi3pk = ?
    order: ascending
    pageSize: 10
    rate: 20
