version: 1
world: ../shop.yaml
explore: {hold: [indexes, replicas]}
defs: |
  def unusual: {note: "Zoë's \"flat\" #2\\3\nRing twice ", total: 0, gift: false, coupon: null, message: "", lines: [], extras: {tags: []}};
  # Two orders are left alone, three are changed, and one is deleted. The last three share a customer and a second.
  def placed: $r.incoming[0, 5, 6],
    ($r.incoming[7] | (. + unusual | .orderId = "o-7#Web/A b:1"), (.orderId = "o-7"), (.orderId = "o-007" | .status = "PAID" | del(.note)));
  def changes:
    ($r.incoming[5] | .status = "PAID" | .paidWith = "CARD"),
    ($r.incoming[7] | .orderId = "o-7" | .total += 100 | del(.note)),
    ($r.incoming[0] | .status = "CANCELLED" | .customerId = "c-merged" | .placedAt = "2027-04-15T08:59:00Z");
  def now: .orderId as $id | if $id == $r.incoming[6].orderId then null else {note: null} + (first(changes | select(.orderId == $id)) // .) end;
hints:
  - text: The index can be stale, so `confirm` must read the table.
    check: order-as-it-stands
  - To read the table, `confirm` needs the order's `orderId`. The receipt can carry it.
  - >-
    {{js:Return `{ orderId: order.orderId }` as the receipt. In `confirm`, send a `GetCommand` with `ConsistentRead: true`, and
    return `Item ?? null`.|py:Return `{"orderId": order["orderId"]}` as the receipt. In `confirm`, call `table.get_item` with
    `ConsistentRead=True`, and return `reply.get("Item")`.}}
scenarios:
  - name: confirming before any copy has caught up
    steps:
      - hold: [indexes, replicas]
      - call: placeOrder
        as: checkout
        each: placed
        checks:
          - name: order-stored
            state: {what: The table, view: '[placed | item("Orders"; {orderId}) // empty]', rows: '[placed]', id: orderId}
            advice: placeOrder must store the order with all of its attributes.
          - name: empty-values-stored
            never: |
              placed | keys - (item("Orders"; {orderId}) // {} | keys) | .[] | "The attribute \(.) was not stored"
            advice: Store the order as it was given. An attribute that is {{js:null|py:None}} or empty is part of the order too.
      - &change {call: place, in: ../shop.mjs, as: other services, each: changes}
      - &erase {call: erase, in: ../shop.mjs, as: fraud check, args: '[.incoming[6].orderId]'}
      - &confirm
        call: confirm
        as: thank-you page
        each: calls("placeOrder")[]
        args: '[.result]'
        checks:
          - name: order-as-it-stands
            returns: {value: .subject | now}
            advice: >-
              confirm must return the whole order as it is now, or {{js:null|py:None}} if it was deleted. Only a strong read of the table
              is never stale. That read needs the orderId.
          - name: read-budget
            budget: {rcu: 2}
            advice: One read of one item is enough. Put the order's key in the receipt, and get the item by that key.
  - name: confirming when the copies have the order, but not its changes
    steps:
      - {call: placeOrder, as: checkout, each: placed}
      - {call: move, in: ../shop.mjs, as: payments, args: '[.incoming[6].orderId, "PENDING", "PAID"]'}
      - hold: [indexes, replicas]
      - *change
      - *erase
      - *confirm
wrong:
  strong-only-on-a-miss: order-as-it-stands
  put-not-awaited: awaits
  sleep: order-as-it-stands
  bounded-polling: order-as-it-stands
  eventual-get: order-as-it-stands
  remembers: memory
  echo: order-as-it-stands
waive:
  every-batch: Batches are taught later, in stale-index/finish-the-batch.
equivalent:
  "confirm Query(Orders) first-page": The Query names a whole primary key, so it finds one item at most.
