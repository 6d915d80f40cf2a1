version: 1
world: ../products.yaml
hints:
  - Follow the example. Only the table's name and the key's name are different.
  - text: "The key's name is written twice: once with its type, and once with `HASH`."
    check: right-key
  - The four blanks are `Customers`, `customerId`, `S` and `customerId`.
scenarios:
  - name: creating the table, then adding a customer
    steps:
      - script: answer
      - wait: 1m
        checks:
          - name: right-key
            never: |
              first(tables[] | select(.Name == "Customers")) // {}
              | select(.PartitionKey != ["customerId"] or (.SortKey | length) > 0)
              | if .Name then "The key of Customers is \(.PartitionKey + .SortKey | join(" and "))"
                else "There is no table named Customers. The tables are: \(tables | map(.Name) | join(", "))" end
            advice: The table must be named Customers, and its key must be customerId alone. Capital letters matter.
          - name: products-kept
            state: {what: Products, view: items("Products"), rows: products, id: productId}
            advice: Leave the table Products as it is.
      - script: add-customer.sh
        mayThrow: true
        checks:
          - name: string-key
            never: |
              tables[] | select(.Name == "Customers" and .PartitionKey + .SortKey == ["customerId"])
              | select(item("Customers"; {customerId: "c-1"}) == null) | "The table refused a customer whose id is the string c-1"
            advice: A customerId is a string, so its AttributeType is S.
wrong:
  number-key: string-key
  small-letter: right-key
  two-part-key: right-key
  every-column: runs
  drops-products: products-kept
waive:
  every-page: Pages are taught later, in query-vs-scan/every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
