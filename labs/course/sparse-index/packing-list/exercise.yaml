version: 1
world: own-table.yaml
explore: {lag: 2s}
defs: |
  def newOrder: $r.incoming[11] | .warehouseId = "w-1";
  def change($status): [{orderId, warehouseId, placedAt}, $status];
  def changes:
    (recent | (.[0] | change("PACKED")), (.[1] | change("SHIPPED")), (.[2] | change("CANCELLED")), (.[3] | change("DELIVERED")),
      (.[4] | change("PENDING")), (.[5, 8] | change("PAID"))),
    (elsewhere | (.[0] | change("CANCELLED")), (.[1] | change("PAID"))),
    (newOrder | change("PAID")),
    (select(($r.orders | length) == 30) | unusual
      | (.[2, 3, 4, 9] | change("PAID")), (.[1] | change("PACKED", "PAID")), (.[7] | change("PAID", "CANCELLED")),
        (.[6] | change("PENDING", "PAID", "PENDING")), (.[12] | change("PAID_BACK")), (.[11] | change("UNPAID")));
  def afterwards: ([changes | {(.[0].orderId): .[1]}] | add) as $new | everyOrder + [newOrder] | map(.status = ($new[.orderId] // .status));
  def storedOrders: [items(tables[].Name)[] | select(.total)];
  # An answer may set updatedAt, but not lose it.
  def anyTime: if .updatedAt then .updatedAt = "a time" end;
  def lists(warehouses): . as $orders | warehouses as $id
    | {id: $id, due: ($orders | map(select(.status == "PAID" and .warehouseId == $id) | {orderId, placedAt}) | sort_by(.placedAt))};
openAt: '"AttributeDefinitions": ['
hints:
  - You need an attribute that an order has only while it is `PAID`.
  - Try a partition key `packAt` that holds the warehouse id, and `placedAt` as the sort key.
  - >-
    `saveOrder` adds `packAt` only for `PAID`. `setStatus` uses `SET #status = :s, packAt = :w` for `PAID`, and otherwise
    `SET #status = :s REMOVE packAt`.
scenarios:
  - name: packing, cancelling and paying
    steps:
      - hold: [replicas]
      - {call: saveOrder, each: newOrder}
      - {call: setStatus, each: changes, args: .}
      - settle: true
      - call: toPack
        each: |
          afterwards | lists("w-\(range(1; 8), 20)", "W-2 St Mary's #1")
        args: '[.id]'
        checks:
          - name: right-orders
            returns: {rows: .due, id: orderId, order: placedAt}
            advice: >-
              toPack must return all the PAID orders of the warehouse, oldest first. saveOrder and setStatus must both set
              the index key for a PAID order. setStatus must remove it for any other status.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: >-
              toPack must read only what it returns. Query an index whose key selects the PAID orders of one warehouse,
              with no filter.
      - checks:
          - name: stays-sparse
            never: |
              (afterwards | map(select(.status == "PAID")) | length) as $paid
              | [tables[].Indexes[]?]
              | if length == 0 then "There is no index"
                else .[] | select(.Items > $paid) | "The index \(.Name) has \(.Items) entries, for \($paid) PAID orders" end
            advice: >-
              The table needs an index that holds only PAID orders. One of its keys must be an attribute that only PAID
              orders have.
          - name: only-paid-listed
            never: |
              (afterwards | map(select(.status != "PAID")) | INDEX(.orderId)) as $others
              | tables[] | .Name as $table | .Indexes[]?.Name as $index | items($table; $index)[] | $others[.orderId | strings] // empty
              | "The index \($index) holds order \(.orderId), which is \(.status)"
            advice: No index may hold an order that is not PAID. Such an order must lack one of the index's keys.
          - name: orders-kept
            state: {what: The table, view: storedOrders | map(anyTime), rows: afterwards | map(anyTime), id: orderId}
            advice: >-
              saveOrder must store every order with all of its attributes. setStatus must change status and keep the rest.
              Remember that a read can be stale.
  - name: being killed between requests
    steps:
      - {call: saveOrder, each: 'newOrder | .warehouseId = "w-2" | .status = "PAID"', crash: stop}
      - {call: setStatus, args: 'recent[0] | change("PACKED")', crash: stop}
      - {call: saveOrder, each: '.incoming[12] | .warehouseId = "w-2"', crash: stop}
      - {call: setStatus, each: 'recent[1, 8]', args: 'change("PAID")', crash: stop}
      - call: toPack
        each: storedOrders | lists("w-2")
        args: '[.id]'
        checks:
          - name: survives-a-crash
            returns: {rows: .due, id: orderId, order: placedAt}
            advice: A server can stop between any two requests. Change the status and the index key in one request.
wrong:
  dense: stays-sparse
  never-leaves: right-orders
  sorted-by-payment: right-orders
  key-comes-later: survives-a-crash
