version: 1
world: ../shop.yaml
hints:
  - The first blank is the name of the table. The second blank is its partition key.
  - "With `ScanIndexForward: true`, the Query starts at the oldest order."
  - The two blanks are `Orders` and `customerId`. Then change `true` to `false`.
scenarios:
  - name: getting the newest order of several customers
    steps:
      - call: latestOrder
        each: '"c-42", .orders[:2][].customerId, "c-nobody"'
        checks:
          - name: newest-order
            returns: {value: 'ordersOf(.) | newestFirst[0]'}
            advice: Return the customer's newest order, with all its attributes. Return nothing if the customer has no orders.
          - name: one-item-read
            budget: {read: 1}
            advice: "Read only one item. Use a Query that starts at the newest order, with `Limit: 1`."
wrong:
  oldest: newest-order
  always-c-42: newest-order
  reads-them-all: one-item-read
  hides-errors: errors
waive:
  every-page: Pages are taught in the next exercise.
  every-batch: Batches are taught later, in stale-index/own-writes.
