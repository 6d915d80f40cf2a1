version: 1
world: ../shop.yaml
needs: [add-index]
hints:
  - text: The key of the index is the attribute that the customer knows.
    check: keyed-by-reference
  - A reference such as `MKT-70315` is a string. The projection must copy every attribute.
  - The four blanks are `externalRef`, `S`, `externalRef` and `ALL`.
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
              | if .Name then "The partition key of byRef is \(.PartitionKey | join(", "))" else "There is no index named byRef" end
            advice: The index must be named byRef, and its partition key (HASH) must be externalRef.
          - name: whole-orders
            never: |
              INDEX(items("Orders"; "byRef")[]; .orderId) as $entries
              | first(asItems | $entries[.orderId] as $entry | select($entry and ($entry | length) < length)
                | "The entry of \(.orderId) does not have \(keys - ($entry | keys) | join(", "))")
            advice: A Query of a GSI returns only the attributes that the index copies. The projection ALL copies all of them.
          - name: every-order
            never: |
              itemCount("Orders"; "byRef") | select(. != ($r.orders | length))
              | "byRef holds \(.) of the \($r.orders | length) orders"
            advice: >-
              An order is in the index only if it has each key attribute of the index, with the declared type. A reference such
              as MKT-70315 is a string (S).
wrong:
  usual-attributes: whole-orders
  keys-only: whole-orders
  number-key: every-order
  undefined-key: runs
  as-sort-key: keyed-by-reference
