version: 1
world: ../staging.yaml
defs: |
  def firstThrottle: (first(requests[] | select(.throttled > 0)).ms - 3600000) / 1000 | round;
figures: {seconds: firstThrottle}
hints:
  - Work out how many units the index has saved, and how many of them it loses each second.
  - It has saved 300 × 2 units. Each second it gets 2 more, and uses 8.
  - Divide 600 by 8 − 2.
predict:
  question: After how many seconds is the first order throttled?
  unit: seconds
  within: 0.1
  measure: firstThrottle
  reference: 300 * 2 / (8 - 2)
  mistakes:
    - {value: 75, why: The index still gets 2 new units each second while it uses the saved ones.}
    - {value: 300, why: The index saves 300 seconds at its own rate of 2 WCU. A faster writer uses them in less time.}
    - {value: 3600 * 2 / 6, why: DynamoDB keeps only the last 300 seconds of unused capacity.}
    - {value: 1, why: That is true for an index that has saved nothing. This index was unused for an hour.}
scenarios:
  - name: two minutes on a rested table
    steps:
      - wait: 1h
      - {call: saveOrder, in: ../shop.mjs, as: test, each: '.incoming[]', args: '[{orderId: "o-\(2000000 + $n)", customerId, placedAt: clock}]', load: [{rate: 8, for: 2m}]}
