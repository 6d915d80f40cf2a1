version: 1
world: ../products.yaml
hints:
  - text: The first blank is the operation. The second blank is the table.
    check: all-products
  - text: The operation is `scan`, in small letters. The table is `Products`.
    check: by-scan
  - Type `aws dynamodb scan --table-name Products`.
scenarios:
  - name: reading the table
    steps:
      - script: answer
        checks:
          - name: all-products
            returns: {rows: products, id: productId}
            advice: The task asks for all the items in Products, however many there are, with all their attributes.
          - name: by-scan
            never: 'select(requests | any(.op == "Scan") | not) | "Your answer did not use the operation scan"'
            advice: This step is practice for the aws command. Start with `aws dynamodb scan`.
wrong:
  count-only: all-products
  still-sql: by-scan
  first-hundred: all-products
waive:
  every-page: Pages are taught later, in query-vs-scan/every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
