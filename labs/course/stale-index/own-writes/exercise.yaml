version: 1
world: customers.yaml
explore: {hold: [indexes, replicas]}
defs: |
  def returned: ordersOf("c-42")[5];
  def changed: ["c-42", [$r.incoming[0].orderId, returned.orderId, ordersOf("c-42")[-1].orderId]];
  # The bulk buyer places three orders and edits three. Then it deletes three, of which one is new.
  def bulkWrites: ($r.incoming[5:8][] | .customerId = "c-7"), (ordersOf("c-7")[0, 2, -1] | .total += 100 | del(.note));
  def bulkDeletes: $r.incoming[7], ordersOf("c-7")[1, 3] | .orderId;
  def afterwards:
    (reduce calls("place")[].args[0] as $order (ordersOf(.[0]) | INDEX(.orderId); .[$order.orderId] = {note: null} + $order)
      | reduce calls("move")[].args as [$id, $from, $to] (.; .[$id].status = $to)
      | del(.[calls("erase")[].args[0]]))
    | [.[]] | sort_by(.placedAt) | reverse;
hints:
  - Keep the Query. What else can you read, for just the ids in `justChanged`?
  - Fetch each changed order from the table with a strong read. It may be new, different, or gone.
  - Drop every index row whose id is in `justChanged`, add the fresh items that exist, then sort by `placedAt`.
scenarios:
  - name: listing after the customer's own changes
    steps:
      - hold: [indexes, replicas]
      - {call: place, in: ../shop.mjs, as: customer, args: '[.incoming[0]]'}
      - {call: move, in: ../shop.mjs, as: customer, args: 'returned | [.orderId, .status, "RETURNED"]'}
      - {call: erase, in: ../shop.mjs, as: customer, args: 'changed[1][2:]'}
      - call: myOrders
        each: changed
        args: .
        checks:
          - &shown
            name: own-changes-shown
            returns: {rows: afterwards, id: orderId, order: placedAt}
            advice: >-
              A stale index can lack an order, show an old value, or keep a deleted one. Is every id
              in justChanged taken from a strong read of the table, left out if it is gone, and sorted into its place?
              Do you return whole items, and all of them?
          - name: read-budget
            budget: {rcu: 8}
            advice: Only the orders in justChanged need a strong read. The index is good enough for the rest.
      - settle: true
      - call: myOrders
        each: changed, ["c-42", []]
        args: .
        checks:
          - name: right-when-caught-up
            returns: {rows: afterwards, id: orderId, order: placedAt}
            advice: By now the index has the changes too. Does a fresh item replace its index row, or join it?
  - name: listing a long history with many changes
    steps:
      - hold: [indexes, replicas]
      - {call: place, in: ../shop.mjs, as: customer, each: bulkWrites}
      - {call: erase, in: ../shop.mjs, as: customer, each: bulkDeletes}
      - call: myOrders
        each: '["c-7", ([bulkWrites.orderId, bulkDeletes] | unique)]'
        args: .
        checks: [*shown]
wrong:
  merges-attributes: own-changes-shown
  one-batch: every-batch
  appends: right-when-caught-up
  only-adds-missing: own-changes-shown
  eventual-gets: own-changes-shown
  rereads-everything: read-budget
  changes-on-top: own-changes-shown
