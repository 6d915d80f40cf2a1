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
    ($r.incoming[0] | .status = "CANCELLED");
  def now: .orderId as $id | if $id == $r.incoming[6].orderId then null else {note: null} + (first(changes | select(.orderId == $id)) // .) end;
hints:
  - Check the starter, and read the timeline. Which request was stale?
  - No read of the index can be trusted here. What would `confirm` need in order to read the table?
  - "Put `orderId` in the receipt, and fetch it with `db.get` and `ConsistentRead: true`."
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
            advice: Does placeOrder store the order with all of its attributes?
          - name: empty-values-stored
            never: |
              placed | keys - (item("Orders"; {orderId}) // {} | keys) | .[] | "The attribute \(.) was not stored"
            advice: An attribute that is null or empty is part of the order too. Do you store the order as it was given?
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
              An index or a replica can be behind for longer than any sleep or retry. Which read is
              never stale, does the receipt carry what that read needs, and do you return the whole order?
          - name: read-budget
            budget: {rcu: 2}
            advice: One read of one item is enough. Which key did placeOrder already know?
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
  every-batch: Batches are taught later, in stale-index/own-writes.
equivalent:
  "confirm Query(Orders) first-page": The Query names a whole primary key, so it finds one item at most.
