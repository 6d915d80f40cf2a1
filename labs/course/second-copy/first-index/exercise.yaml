version: 1
world: ../shop.yaml
needs: [add-index]
hints:
  - Which attribute does the shopper know, and how much of the order should come back?
  - The key attribute is named twice, once for its type and once for its role. Then look at the projection.
  - Change both `customerId` to `externalRef`, and `KEYS_ONLY` to `ALL`.
scenarios:
  - name: adding the index, then using it
    steps:
      - script: answer
      - wait: 1m
        checks:
          - name: keyed-by-reference
            never: |
              first(tables[].Indexes[]? | select(.Name == "byRef")) // {}
              | select(.PartitionKey != ["externalRef"])
              | if .Name then "The partition key of byRef is \(.PartitionKey | join(", "))" else "There is no index called byRef" end
            advice: A Query must give the partition key's value. Which one attribute does the shopper know?
          - name: whole-orders
            never: |
              INDEX(items("Orders"; "byRef")[]; .orderId) as $entries
              | first(asItems | $entries[.orderId] as $entry | select($entry and ($entry | length) < length)
                | "The entry of \(.orderId) lacks \(keys - ($entry | keys) | join(", "))")
            advice: A Query of a GSI returns what the index holds, and never visits the table. Which projection copies everything?
          - name: every-order
            never: |
              itemCount("Orders"; "byRef") | select(. != ($r.orders | length))
              | "byRef holds \(.) of the \($r.orders | length) orders"
            advice: An item is indexed only if it has each key attribute, with the declared type. Is MKT-70315 a string (S) or a number (N)?
wrong:
  usual-attributes: whole-orders
  keys-only: whole-orders
  number-key: every-order
  undefined-key: runs
  as-sort-key: keyed-by-reference
