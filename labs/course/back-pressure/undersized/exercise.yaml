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
  - Which of the five has WriteThrottleEvents? It is not the one with the least capacity.
  - Checkout sends 40 orders a second, and payments change 30. What does `lab log payments` say that each change costs the index?
  - byStatus is asked for 40 + 2 × 30 = 100 WCU a second. For that to be 80%, it needs 125.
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
            advice: The indexes have readers, and the orders are real. Can you change the capacity and nothing else?
      - together: *traffic
        checks:
          - name: not-throttled
            headroom: {peak: 1}
            advice: Which index has throttle events, and how much is asked of it? A change to an index key costs two writes there.
          - name: room-to-spare
            cost: true
            never: |
              if throttlingReasons != [] then "Whatever is being throttled uses all of its WCU"
              else usual("ProvisionedWriteCapacityUnits") as $has
                | usual("ConsumedWriteCapacityUnits")[] as $used | $has[] | select(.name == $used.name and $used.wcu > 0.8 * .wcu)
                | "\(.name) uses \($used.wcu) of its \(.wcu) WCU" end
            advice: That leaves too little for a busier day. Of what number is the demand 80%?
          - name: capacity-budget
            cost: true
            never: |
              usual("ProvisionedWriteCapacityUnits")
              | if length != 5 then "The table and its four indexes are no longer all there and provisioned"
                else map(.wcu) | add | select(. > 350) | "\(.) WCU are provisioned in all; the budget is 350" end
            advice: Only one of them is short. Can you raise that one alone?
wrong:
  smallest-index: not-throttled
  just-enough: room-to-spare
  table-too: capacity-budget
  on-demand: capacity-budget
  unquoted: runs
  bare-file-name: runs
  drops-the-index: table-kept
