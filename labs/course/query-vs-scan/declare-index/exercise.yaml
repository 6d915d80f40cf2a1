version: 1
world: payments.yaml
hints:
  - One blank is the name of the index. The other two are the name of its key attribute.
  - text: "The key attribute is written twice: once with its type, and once with `HASH`."
    check: keyed-by-payment
  - From top to bottom, the blanks are `paymentRef`, `byPayment` and `paymentRef`.
scenarios:
  - name: finding the order of a payment
    steps:
      - checks:
          - name: table-keys-kept
            never: |
              tables[] | select(.PartitionKey != ["customerId"] or .SortKey != ["timeAndId"])
              | "The table's own key has changed"
            advice: The table's key must stay customerId (HASH) and timeAndId (RANGE). Only the index gets the new key.
          - name: keyed-by-payment
            never: |
              first(tables[].Indexes[]? | select(.Name == "byPayment")) // {}
              | select(.PartitionKey != ["paymentRef"])
              | if .Name then "The partition key of byPayment is \(.PartitionKey | join(", "))" else "There is no index named byPayment" end
            advice: The index must be named byPayment, and its HASH key must be paymentRef. Capital letters matter.
          - name: every-order
            never: |
              itemCount("Orders"; "byPayment") | select(. != ($r.orders | length))
              | "byPayment holds \(.) of the \($r.orders | length) orders"
            advice: An order is in the index only if it has all the key attributes of the index. The key paymentRef is enough.
      - script: look-up.sh
        checks:
          - name: whole-order
            returns: {rows: 'everyOrder[:1]', id: orderId}
            advice: A Query of an index returns only the attributes that the index copies. The projection ALL copies all of them.
wrong:
  misspelt-key: keyed-by-payment
  keys-only: whole-order
  missing-sort-key: every-order
  rekeyed-table: table-keys-kept
