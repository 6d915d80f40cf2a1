version: 1
world: ../shop.yaml
hints:
  - text: The first blank is the name of the table. The second blank is its partition key.
    check: newest-order
  - text: "With {{js:`ScanIndexForward: true`|py:`ScanIndexForward=True`}}, the Query starts at the oldest order."
    check: newest-order
  - The two blanks are `Orders` and `customerId`. Then change {{js:`true` to `false`|py:`True` to `False`}}.
scenarios:
  - name: getting the newest order of several customers
    steps:
      - call: latestOrder
        each: '"c-42", .orders[:2][].customerId, "c-nobody"'
        checks:
          - name: newest-order
            returns: {value: 'ordersOf(.) | newestFirst[0]'}
            advice: >-
              Return the customer's newest order, with all its attributes.
              Return {{js:nothing|py:None}} if the customer has no orders.
          - name: one-item-read
            budget: {read: 1}
            advice: Read only one item. Use a Query that starts at the newest order, with a `Limit` of 1.
wrong:
  oldest: newest-order
  always-c-42: newest-order
  reads-them-all: one-item-read
  hides-errors: errors
waive:
  every-page: Pages are taught in the next exercise.
  every-batch: Batches are taught later, in stale-index/own-writes.
