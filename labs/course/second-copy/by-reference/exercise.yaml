version: 1
world: ../indexed.yaml
hints:
  - Two indexes have `externalRef` in their key. You need the one where it is the `HASH` key.
  - text: The first blank is the name of that index. The second blank is its partition key.
    check: right-order
  - The two blanks are `GSI3` and `externalRef`.
scenarios:
  - name: looking up MKT-70315
    steps:
      - script: answer
        checks:
          - name: right-order
            returns: {rows: '[first(asItems)]', id: orderId}
            advice: The task asks for the order whose externalRef is MKT-70315, with all its attributes.
          - name: one-item-read
            budget: {read: 1}
            advice: Read only one item. Use a Query of the index that has externalRef as its partition key.
equivalent:
  "script Query(GSI3) first-page": One order has this reference, so there is no second page.
  "script Query(GSI3) flip-order": One order has this reference, so it comes first from either end.
wrong:
  some-attributes: right-order
  get-item: runs
  no-index-named: runs
  sort-key-only: runs
  scan-the-index: one-item-read
