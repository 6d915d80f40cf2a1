version: 1
world: world.yaml
figures: {error: 'first(requests[].error.name | values)'}
hints:
  - The limit applies to one partition key value. It does not apply to the whole table.
  - In a table with an LSI, an item collection must stay on one partition.
  - DynamoDB refuses only a write that would make the full item collection larger.
predict:
  question: The item collection of c-7 reaches the limit. What happens?
  measure: |
    requests | if all(.error | not) then "nothing" elif .[-2].error then "table"
    elif .[-1].error then "locked" else "growth" end
  reference: '"growth"'
  choices:
    - value: nothing
      text: DynamoDB splits the collection, and every request succeeds
      why: DynamoDB can split an item collection only in a table that has no LSI.
    - value: table
      text: New orders are refused for every customer, but reads still work
      why: Each partition key value has its own limit, and c-42 is far below it.
    - value: locked
      text: Reads and writes of c-7 are refused, but c-42 can still order
      why: You can still read the data. The item collection only cannot grow.
    - value: growth
      text: New orders are refused only for c-7, and reads still work
scenarios:
  - name: filling the bulk buyer's collection
    steps:
      - {script: fill.sh, mayThrow: true}
