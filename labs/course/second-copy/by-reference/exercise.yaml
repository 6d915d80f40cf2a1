version: 1
world: ../indexed.yaml
hints:
  - Two indexes have `externalRef` among their keys. In which is it the `HASH` key?
  - Use `query` with `--index-name`, and turn the filter into a key condition.
  - Query `GSI3` with `--key-condition-expression 'externalRef = :ref'`.
scenarios:
  - name: looking up MKT-70315
    steps:
      - script: answer
        checks:
          - name: right-order
            returns: {rows: '[first(asItems)]', id: orderId}
            advice: Do your commands return the whole order that has this reference?
          - name: one-item-read
            budget: {read: 1}
            advice: A Scan reads everything, in an index as in a table. Which index has externalRef as its partition key?
equivalent:
  "script Query(GSI3) first-page": One order has this reference, so there is no second page.
  "script Query(GSI3) flip-order": One order has this reference, so it comes first from either end.
wrong:
  some-attributes: right-order
  get-item: runs
  no-index-named: runs
  sort-key-only: runs
  scan-the-index: one-item-read
