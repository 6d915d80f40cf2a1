version: 1
world: world.yaml
defs: |
  def storedEachSecond: [requests[] | select(.ms >= 4000 and .throttled == 0)] | length / 4 | round;
figures: {stored: storedEachSecond, reason: 'throttlingReasons[0]'}
hints:
  - An index entry uses the capacity of the index, not of the table.
  - The index can add 20 entries a second. It can lag behind the table, but the lag cannot grow for ever.
  - DynamoDB refuses the table writes that the index has no capacity for.
predict:
  question: After the first few seconds, how many orders are stored each second?
  unit: orders
  within: 0.1
  measure: storedEachSecond
  reference: '[60, 100, 20] | min'
  mistakes:
    - {value: 60, why: "The table has enough capacity for 60. But when an index has too little, DynamoDB refuses the writes to the table."}
    - {value: 50, why: A GSI never uses the table's capacity. It has only its own 20 WCU.}
    - {value: 40, why: That is the number of orders that are refused.}
scenarios:
  - name: 60 orders a second
    steps:
      - {call: saveOrder, in: ../shop.mjs, as: checkout, each: '.incoming[]', args: '[{orderId: "o-\(2000000 + $n)", customerId, total, placedAt: clock}]', load: [{rate: 60, for: 8s}]}
