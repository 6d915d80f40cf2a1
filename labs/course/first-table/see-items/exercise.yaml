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
            advice: The task asks for all the items in Products, with all their attributes.
  - name: reading it after the shop adds 100 products
    steps:
      - script: ../restock.sh
      - script: answer
        checks:
          - name: new-products-too
            returns: {rows: products + newProducts, id: productId}
            advice: This check adds 100 products first. Your command must show all the items, however many there are.
wrong:
  titles-only: all-products
  one-product: all-products
  first-hundred: new-products-too
waive:
  every-page: Pages are taught later, in query-vs-scan/every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
