version: 1
world: ../sale.yaml
defs: |
  def demand: frames | last | [.heat[] | select(.Index != "").WantedWCU] | add / 100 | round * 100;
figures: {demand: demand}
hints:
  - First work out how many WCU a second one shard may get.
  - Each shard may get 700 WCU a second. The shards must share 8,000.
  - Divide 8,000 by 700, and round up.
predict:
  question: What is the smallest number of shards that is enough?
  unit: shards
  measure: demand / 700 | ceil
  reference: 8000 / 700 | ceil
  mistakes:
    - {value: 8, why: "With 8 shards, every shard is at 100%. The shop wants at most 70%."}
    - {value: 11, why: "With 11 shards, each gets 727 WCU a second. Round up."}
    - {value: 23, why: The write to the table does not count for the index. Each order makes one index write here.}
scenarios:
  - name: measuring the demand on the index
    steps:
      - {call: saveOrder, in: ../checkout.mjs, each: '.incoming[]', args: '[newOrder]', load: [{rate: 8000, for: 1s}]}
