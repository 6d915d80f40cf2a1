version: 1
world: ../products.yaml
needs: [partiql]
hints:
  - The command needs the name of the table after `FROM`.
  - The name is `Products`, with a capital P and an s at the end.
  - Type `SELECT * FROM Products`, press Enter, and then press Ctrl+S.
scenarios:
  - name: reading the table
    steps:
      - script: answer
        checks:
          - name: all-products
            returns: {rows: products, id: productId}
            advice: The task asks for all the items in Products, however many there are, with all their attributes.
wrong:
  titles-only: all-products
  one-product: all-products
  first-hundred: all-products
waive:
  every-page: Pages are taught later, in query-vs-scan/every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
