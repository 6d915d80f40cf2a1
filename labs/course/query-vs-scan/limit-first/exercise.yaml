version: 1
world: ../shop.yaml
defs: |
  def statuses: ordersOf("c-42") | newestFirst | map(.status);
  def delivered: map(select(. == "DELIVERED")) | length;
figures:
  statuses: statuses[:8] | join(", ")
  delivered: statuses | delivered
  kept: statuses[:5] | delivered
hints:
  - DynamoDB stops when it has read five items, even if some do not match.
  - Limit is applied first. The filter runs after it.
  - Count the DELIVERED among the first five in the list.
predict:
  question: How many orders does the Query return?
  unit: orders
  measure: calls[0].result | length
  reference: statuses[:5] | delivered
  mistakes:
    - value: 5
      why: Limit does not count matches. It stops the read after five items. Then the filter removes some of them.
    - value: statuses | delivered
      why: With --limit, the AWS CLI sends one request. That request reads only five items.
scenarios:
  - name: querying with a limit and a filter
    steps:
      - script: page.sh
