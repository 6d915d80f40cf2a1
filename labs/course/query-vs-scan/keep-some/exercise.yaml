version: 1
world: ../warehouses.yaml
needs: [partiql]
figures:
  orders: .orders | length
  kept: ordersAt("w-6") | length
hints:
  - The first blank is an attribute. The second blank is its value.
  - The attribute is `warehouseId`, with a capital I and a small d.
  - Type `SELECT * FROM Orders WHERE warehouseId = 'w-6'`.
scenarios:
  - name: reading the orders of w-6
    steps:
      - script: answer
        checks:
          - name: right-orders
            returns: {rows: ordersAt("w-6"), id: orderId}
            advice: The task asks for every order whose warehouseId is exactly w-6, with all its attributes.
wrong:
  prefix: right-orders
  ids-only: right-orders
  first-hundred: right-orders
waive:
  every-page: Pages are taught later in this lab, in every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
