version: 1
world: ../products.yaml
hints:
  - text: The blank is the value of the primary key.
    check: right-product
  - The example gets `p-1`. You need the same command for another id.
  - Type `p-4` in place of `___`, and keep the quotes around it.
scenarios:
  - name: getting p-4
    steps:
      - script: answer
        checks:
          - name: right-product
            returns: {rows: '[product("p-4")]', id: productId}
            advice: The task asks for the product p-4, with all its attributes. The id has a small p and a hyphen.
          - name: one-item-read
            budget: {read: 1}
            advice: Read only one item. Use get-item, and give it the primary key.
wrong:
  the-example: right-product
  capital-letter: right-product
  by-title: runs
  scan-and-filter: one-item-read
waive:
  every-page: Pages are taught later, in query-vs-scan/every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
