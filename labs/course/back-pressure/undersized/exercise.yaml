version: 1
world: world.yaml
defs: |
  def newOrder: {orderId: "o-\(2000000 + $n)", customerId, total, status, placedAt: clock} + if $n % 20 == 0 then {team: "SUPPORT"} else {} end;
  def usual($metric): [metrics[] | select(.Name == $metric) | {name: (if .Index == "" then .Table else .Index end), wcu: (.Points | map(.Sum) | sort | .[length / 2 | floor])}];
  def indexes: [
    ["byCustomer", "customerId", "placedAt", "INCLUDE", "total"], ["byPayment", "paymentRef", "KEYS_ONLY"],
    ["byStatus", "status", "placedAt", "KEYS_ONLY"], ["escalated", "team", "placedAt", "KEYS_ONLY"]];
explore:
  steps:
    - together: &traffic
        - {call: saveOrder, in: ../shop.mjs, as: checkout, each: '.incoming[]', args: '[newOrder]', load: [{rate: 40, for: 10s}]}
        - {call: change, in: ../shop.mjs, as: payments, args: '["o-\(1000000 + $n)", {status: "PAID", paymentRef: "pay-\($n)"}]', load: [{rate: 30, for: 10s}]}
hints:
  - text: Find which of the table and its four indexes has WriteThrottleEvents. It is not the one with the least capacity.
    check: not-throttled
  - text: Checkout sends 40 orders a second, and payments change 30. `lab log payments` shows what each change costs the index.
    check: room-to-spare
  - byStatus needs 40 + 2 × 30 = 100 WCU a second. To use only 80% of its capacity, it needs 125.
scenarios:
  - name: the same traffic, after your fix
    steps:
      - script: answer
        checks:
          - name: table-kept
            never: |
              [tables[] | select(.Name == "Orders").Indexes[]? | [.Name, .PartitionKey, .SortKey // [], .Projection, .NonKey // []] | flatten] as $has
              | (indexes - $has | .[] | "The index \(.[0]) is gone, or is not what it was"),
                (itemCount("Orders") | select(. < 300) | "Orders has \(.) of its 300 orders left")
            advice: Keep all the orders and all the indexes. Change only the capacity.
      - together: *traffic
        checks:
          - name: not-throttled
            headroom: {peak: 1}
            advice: >-
              Nothing may be throttled. Find the index with throttle events, and work out what it needs. A change of an
              index key costs two writes.
          - name: room-to-spare
            cost: true
            never: |
              if throttlingReasons != [] then "Whatever is being throttled uses all of its WCU"
              else usual("ProvisionedWriteCapacityUnits") as $has
                | usual("ConsumedWriteCapacityUnits")[] as $used | $has[] | select(.name == $used.name and $used.wcu > 0.8 * .wcu)
                | "\(.name) uses \($used.wcu) of its \(.wcu) WCU" end
            advice: The table and each index may use at most 80% of their WCU. Divide what each needs by 0.8.
          - name: capacity-budget
            cost: true
            never: |
              usual("ProvisionedWriteCapacityUnits")
              | if length != 5 then "The table and its four indexes are no longer all there and provisioned"
                else map(.wcu) | add | select(. > 350) | "\(.) WCU are provisioned in all; the budget is 350" end
            advice: Keep provisioned capacity, with at most 350 WCU in total. Only one index needs more.
wrong:
  smallest-index: not-throttled
  just-enough: room-to-spare
  table-too: capacity-budget
  on-demand: capacity-budget
  unquoted: runs
  bare-file-name: runs
  drops-the-index: table-kept
