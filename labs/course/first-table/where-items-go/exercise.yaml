version: 1
world: ../products.yaml
needs: [partiql]
hints:
  - text: The first blank is an attribute. The second blank is its value.
    check: right-product
  - The partition key of this table is `productId`.
  - Type `SELECT * FROM Products WHERE productId = 'p-5'`.
scenarios:
  - name: getting the lamp
    steps:
      - script: answer
        checks:
          - name: right-product
            returns: {rows: '[product("p-5")]', id: productId}
            advice: The task asks for the lamp, with all its attributes. Its productId is p-5.
          - name: one-item-read
            budget: {read: 1}
            advice: DynamoDB reads only one item when you give the exact value of the partition key, productId.
wrong:
  by-title: one-item-read
  key-prefix: one-item-read
  another-product: right-product
waive:
  every-page: Pages are taught later, in query-vs-scan/every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
