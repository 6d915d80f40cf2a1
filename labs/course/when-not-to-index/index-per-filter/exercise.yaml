version: 1
world: world.yaml
defs: |
  def ordersOf($id): orders | map(select(.customerId == $id));
  def visits:
    (ordersOf("c-42")[0] | ({}, {status}, {warehouseId, minTotal: .total}) | ["c-42", .]),
    (({}, {status: "DELIVERED"}) + ({}, {warehouseId: "w-1"}) + ({}, {minTotal: 9000}) | ["c-7", .]),
    ({status: ("PAID", "PENDING", "CANCELLED")}, {warehouseId: "w-10"}, {minTotal: (0, 8999.5, 1000000)} | ["c-7", .]), ["c-0", {}];
  def usage: month({fulfil: 5e6, myOrders: 2e6}; 1e7 / (orders | length));
  def budget: dollars([{name: "budget", writes: 32e6}]) | round;
figures: {budget: budget, cost: dollars(usage) | round, rcu: 'calls("myOrders")[0].rcu'}
openAt: '"GlobalSecondaryIndexes": ['
hints:
  - Look at the cost of reading all of one customer's orders from the table, with no index.
  - The table's partition key already reduces 10 million orders to 40 or fewer. A filter can do the rest.
  - Delete the indexes and their attribute definitions, and always query the table by `customerId`.
scenarios:
  - name: a month of filtering and fulfilling
    bill: usage[]
    steps:
      - call: myOrders
        each: visits
        args: .
        checks:
          - name: right-orders
            returns:
              rows: |
                . as [$id, $f] | ordersOf($id) | map(select(.total >= ($f.minTotal // 0)
                  and .status == ($f.status // .status) and .warehouseId == ($f.warehouseId // .warehouseId)))
              id: orderId
            advice: Return every whole order that passes all the given filters. Limit counts the items that are read, before any filter.
          - name: read-budget
            budget: {read: 40}
            advice: Read at most 40 items. Use the key that holds one customer's orders, and filter only those.
      - call: fulfil
        in: ../shop.mjs
        each: .incoming[0]
        checks:
          - name: monthly-bill
            cost: true
            never: |
              usage | select(dollars(.) > budget)
              | "The month costs $\(dollars(.) | ceil); the budget is $\(budget). All its reads together come to $\(dollars(map({name, reads})) * 100 | round / 100)"
            advice: >-
              The month must be within the budget. An index can save at most what the reads cost, so compare that with the
              cost of its writes.
  - name: opening the page during an outage
    steps: [{call: myOrders, args: '["c-7", {status: "DELIVERED"}]', blackout: true}]
wrong:
  keeps-one: monthly-bill
  scans: read-budget
  first-thirty: right-orders
