version: 1
world: ../sale.yaml
defs: |
  def refused: frames | last | .throttled / .requests;
figures:
  share: refused * 100 | round
  reason: throttlingReasons[0]
hints:
  - The table gets many different partition keys. Count how many the index gets.
  - All 8,000 index writes a second go to one partition. The queue to the index cannot grow without limit.
  - When an index is too far behind, DynamoDB refuses writes to the table.
predict:
  question: What happens to the orders?
  measure: |
    if refused == 0 then "stored" elif refused < 0.5 then "a-few"
    elif throttlingReasons[0] | startswith("Index") then "index" else "table" end
  reference: if 8000 > 2 * 1000 then "index" else "a-few" end
  choices:
    - value: stored
      text: All are stored, and the index just falls behind
      why: An index may be a little behind. But when it cannot keep up, DynamoDB refuses writes to the table.
    - value: a-few
      text: A few are refused, until DynamoDB adds capacity
      why: More capacity means more partitions. But all these entries go to the same partition.
    - value: table
      text: Most are refused, because the table's own partitions are full
      why: Every order id is different, so the table spreads the orders well. Look at the index's key.
    - value: index
      text: Most are refused, because of one key in the index
scenarios:
  - name: 8,000 orders a second
    steps:
      - {call: saveOrder, in: ../checkout.mjs, each: '.incoming[]', args: '[newOrder]', load: [{rate: 8000, for: 1500ms}]}
