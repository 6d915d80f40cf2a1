version: 1
world: indexed.yaml
figures:
  orders: .orders | length
  kept: ordersAt("w-6") | length
hints:
  - text: The first blank is the name of the index. The second blank is an attribute.
    check: right-orders
  - A Query of an index needs the partition key of that index, not the one of the table.
  - The two blanks are `byWarehouse` and `warehouseId`.
scenarios:
  - name: reading the orders of w-6
    steps:
      - script: answer
        checks:
          - name: right-orders
            returns: {rows: ordersAt("w-6"), id: orderId}
            advice: The task asks for every order whose warehouseId is w-6, with all its attributes.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: Use a Query of the index byWarehouse, with warehouseId in its key condition.
wrong:
  no-index-named: runs
  scan-the-index: nothing-wasted
  first-hundred: right-orders
waive:
  every-batch: Batches are taught later, in stale-index/own-writes.
equivalent:
  "script Query(byWarehouse) flip-order": The task asks for no order.
