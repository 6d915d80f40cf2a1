version: 1
world: world.yaml
defs: |
  def ready: select(any(tables[]; .Name == "OrdersV2"));
figures: {orders: .orders | length}
hints:
  - Only `create-table` can declare an LSI. The starter already has that command.
  - Add `total` to `--attribute-definitions`, as a number, and give `--local-secondary-indexes` a list of one index.
  - The index needs `IndexName`, a `Projection`, and a `KeySchema` of customerId (HASH) and total (RANGE).
scenarios:
  - name: moving to a new table
    steps:
      - script: answer
        checks:
          - name: same-keys
            never: |
              tables[] | select(.Name == "OrdersV2") | .PartitionKey + .SortKey | select(. != ["customerId", "orderId"])
              | "OrdersV2 is keyed by \(join(" and "))"
            advice: OrdersV2 needs the same keys as Orders, customerId and orderId. Only the index sorts by total.
          - name: all-copied
            state: {what: OrdersV2, view: items("OrdersV2"), rows: orders, id: orderId}
            advice: >-
              Copy every order unchanged, including spaces, quotes and backslashes. A put is refused if total does not have
              the type that the index declares.
          - name: old-table-kept
            state: {what: Orders, view: items("Orders"), rows: orders, id: orderId}
            advice: The shop still reads Orders. Leave every order there unchanged.
          - name: nothing-added
            never: |
              INDEX(orders[]; .orderId) as $given | first(items("OrdersV2")[], items("Orders")[]
              | ($given[.orderId | strings] | values | keys) as $had | (keys - $had)[] as $extra
              | "\(.orderId) has gained the attribute \($extra)")
            advice: Copy each order unchanged. An order without a total stays without one, and is not in the index.
      - hold: [indexes, replicas]
      - {call: save, in: ../shop.mjs, as: checkout, each: 'ready | .incoming[0] | .total = 9999999', args: '[., "OrdersV2"]'}
      - call: lastTen
        in: ../shop.mjs
        each: ready
        args: '["OrdersV2", "byTotal"]'
        mayThrow: true
        checks:
          - name: largest-first
            returns:
              rows: 'orders + [.incoming[0] | .total = 9999999] | map(select(.customerId == "c-42") | {orderId, total}) | sort_by(-.total)'
              id: orderId
              order: total
              first: 10
            advice: >-
              OrdersV2 needs an index named byTotal. It must sort a customer's orders by total, and allow a strongly
              consistent read.
equivalent:
  "script Scan(Orders) eventual-read": Nobody writes to Orders before or during the copy, so every replica is current.
wrong:
  other-keys: same-keys
  global-instead: largest-first
  total-as-text: all-copied
  empty-table: all-copied
  drops-the-old: old-table-kept
