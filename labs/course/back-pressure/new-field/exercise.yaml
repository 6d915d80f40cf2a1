version: 1
world: world.yaml
defs: |
  def usual($metric):
    [metrics[] | select(.Name == $metric)
      | {name: (if .Index == "" then .Table else .Index end), wcu: (.Points | map(.Sum) | sort | .[length / 2 | floor])}];
explore:
  steps:
    - together: &traffic
        - {call: saveOrder, in: ../shop.mjs, as: checkout, each: '.incoming[]', args: '[{orderId: "o-\(2000000 + $n)", customerId, total, status, placedAt: clock}]', load: [{rate: 10, for: 8s}]}
        - {call: change, in: ../shop.mjs, as: dispatch, args: '["o-\(1000000 + $n)", {carrier: "van-\($n % 9)", progress: "LOADED"}]', load: [{rate: 10, for: 8s}]}
        - {call: change, in: ../shop.mjs, as: vans, args: '["o-\(1000000 + $n % 80)", {position: "51.\(1000 + $n),-0.12", eta: (1807790000 + $n)}]', load: [{rate: 70, for: 8s}]}
openAt: '"NonKeyAttributes": ['
hints:
  - text: An update writes to an index only if it changes something that the index holds. Find the caller that sends the most updates.
    check: capacity-budget
  - text: Run `lab log vans`, and open one request. Find the projected attribute that it sets.
    check: capacity-budget
  - Take `eta` out of `NonKeyAttributes`.
scenarios:
  - name: the morning's traffic
    steps:
      - together: *traffic
        checks:
          - name: not-throttled
            headroom: {peak: 1}
            advice: >-
              Nothing may be throttled. Every change to a projected attribute is a write to the index, so look for the field
              that changes most often.
          - name: enough-for-ever
            cost: true
            never: |
              usual("ProvisionedWriteCapacityUnits") as $has
              | usual("ConsumedWriteCapacityUnits")[] as $used | $has[] | select(.name == $used.name and $used.wcu > .wcu)
              | "\(.name) has \(.wcu) WCU, and uses \($used.wcu) a second"
            advice: >-
              The table and the index must each have as many WCU as they use. Otherwise they are throttled when their saved
              capacity is gone.
          - name: capacity-budget
            cost: true
            never: |
              [metrics[] | select(.Name == "ProvisionedWriteCapacityUnits") | .Points[-1].Sum] | add
              | if . == null then "The table is no longer provisioned" else select(. > 160) | "\(.) WCU are provisioned in all; the budget is 160" end
            advice: Keep provisioned capacity, with at most 160 WCU in total. Reduce the writes to the index.
          - name: page-served
            never: |
              first(tables[] | select(.Name == "Orders").Indexes[]?
                | select(.Name == "byCustomer" and .PartitionKey == ["customerId"] and .SortKey == ["placedAt"])) // null
              | if . == null then "There is no index byCustomer on customerId and placedAt"
                else select(.Projection != "ALL") | (.NonKey // []) as $has
                  | ((["status", "total"] - $has)[] | "byCustomer no longer holds \(.)"),
                    (["carrier", "eta", "progress"] - $has | select(length > 1) | "byCustomer lacks \(.[:-1] | join(", ")) and \(last)") end
            advice: byCustomer must keep its name and keys, status, total, and two of carrier, eta and progress.
wrong:
  wrong-field: not-throttled
  more-capacity: capacity-budget
  whole-release-undone: page-served
  nearly-enough: enough-for-ever
