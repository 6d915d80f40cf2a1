version: 1
world: ../sharded.yaml
defs: |
  def entry: bytes(pending[0] + {status: "PENDING", statusKey: "PENDING#0"});
figures:
  entry: entry / 10 | round * 10
  rcu: requests | map(.rcu) | add
  read: requests | map(.read) | add
hints:
  - First work out the cost of the Query of one shard.
  - Ten entries are much less than 4 KB. DynamoDB rounds up each request separately.
  - One Query costs 0.5 RCU, and there are twelve.
predict:
  question: How many RCU does it cost to find the 10 oldest?
  unit: RCU
  measure: requests | map(.rcu) | add
  reference: 12 * (10 * entry / 4096 | ceil) / 2
  mistakes:
    - {value: 0.5, why: "That is one Query. The ten oldest can be in any shard, so the lab must ask all twelve."}
    - {value: 120 * entry / 4096 | ceil / 2, why: "DynamoDB rounds up each request separately, and not all twelve together."}
    - {value: 60, why: "A Query adds up the sizes of its items, and rounds up once. It does not charge for each item."}
    - {value: 12, why: "A read of a GSI is always eventually consistent, so 4 KB costs only 0.5 RCU."}
scenarios:
  - name: asking every shard
    steps:
      - script: fan-out.sh
