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
hints:
  - An update writes to an index only if it changes something that the index holds. Which caller sends the most updates?
  - Run `lab log vans`, and open one of them. Which of the attributes that it sets is projected?
  - Take `eta` out of `NonKeyAttributes`.
scenarios:
  - name: the morning's traffic
    steps:
      - together: *traffic
        checks:
          - name: not-throttled
            headroom: {peak: 1}
            advice: Every change to a projected attribute is a write to the index. Which of the new fields changes most often?
          - name: enough-for-ever
            cost: true
            never: |
              usual("ProvisionedWriteCapacityUnits") as $has
              | usual("ConsumedWriteCapacityUnits")[] as $used | $has[] | select(.name == $used.name and $used.wcu > .wcu)
              | "\(.name) has \(.wcu) WCU, and uses \($used.wcu) a second"
            advice: It will be throttled as soon as its saved capacity runs out. Does each part have what the traffic asks of it?
          - name: capacity-budget
            cost: true
            never: |
              [metrics[] | select(.Name == "ProvisionedWriteCapacityUnits") | .Points[-1].Sum] | add
              | if . == null then "The table is no longer provisioned" else select(. > 160) | "\(.) WCU are provisioned in all; the budget is 160" end
            advice: Paying for those index writes would work, every second from now on. Can you stop making them?
          - name: page-served
            never: |
              first(tables[] | select(.Name == "Orders").Indexes[]?
                | select(.Name == "byCustomer" and .PartitionKey == ["customerId"] and .SortKey == ["placedAt"])) // null
              | if . == null then "There is no index byCustomer on customerId and placedAt"
                else select(.Projection != "ALL") | (.NonKey // []) as $has
                  | ((["status", "total"] - $has)[] | "byCustomer no longer holds \(.)"),
                    (["carrier", "eta", "progress"] - $has | select(length > 1) | "byCustomer lacks \(.[:-1] | join(", ")) and \(last)") end
            advice: The page needs status, total and two of the new fields. Only one field is behind the incident.
wrong:
  wrong-field: not-throttled
  more-capacity: capacity-budget
  whole-release-undone: page-served
  nearly-enough: enough-for-ever
