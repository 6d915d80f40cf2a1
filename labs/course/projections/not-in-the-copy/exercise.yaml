version: 1
world: ../keys-only.yaml
hints:
  - A `KEYS_ONLY` entry holds only keys, and `total` is not a key.
  - A Query of a GSI never reads the table.
  - DynamoDB knows from the index's definition that `total` cannot be there.
predict:
  question: The Query asks byCustomer for orderId and total. What comes back?
  measure: |
    requests[0] | if .error then "refused" elif (.rows[0] | has("total") | not) then "without"
    elif any(.charges[]; .index == "") then "fetched" else "free" end
  reference: '"refused"'
  choices:
    - value: fetched
      text: Both attributes, with an extra read of the table for each order
      why: A Query of a GSI reads only the index's entries. It never reads the table.
    - value: free
      text: Both attributes, for the price of reading the index
      why: An entry is a copy, and this copy has no total. DynamoDB does not get it from the table for you.
    - value: refused
      text: An error, and no orders
    - value: without
      text: Each orderId, without the total and without an error
      why: That happens if you name no attributes. If you name one that the index lacks, you get an error.
scenarios:
  - name: asking the index for the totals
    steps:
      - {script: try.sh, mayThrow: true}
