version: 1
world: pages.yaml
figures:
  orders: .orders | length
  mine: ordersOf("c-42") | length
hints:
  - The first blank is the attribute to test. The second blank is the value of `:c`.
  - The example tests `warehouseId`. You need to test `customerId`.
  - The two blanks are `customerId` and `c-42`.
scenarios:
  - name: reading the orders of c-42
    steps:
      - script: answer
        checks:
          - name: right-orders
            returns: {rows: ordersOf("c-42"), id: orderId}
            advice: >-
              The task asks for all the orders of c-42, with all their attributes, and no other orders. The check looks at what
              DynamoDB sends back, before --query or jq changes it.
wrong:
  stops-early: right-orders
  whole-table: right-orders
  prefix: right-orders
  first-hundred: right-orders
  first-page: right-orders
waive:
  every-batch: Batches are taught later, in stale-index/own-writes.
  every-page: Pages are taught later, in query-vs-scan/every-page.
equivalent:
  "script Scan(Orders) shrink-limit": A loop that follows LastEvaluatedKey gets the same rows from smaller pages.
