version: 1
world: customers.yaml
explore: {hold: [indexes, replicas]}
defs: |
  def returned: ordersOf("c-42")[5];
  def changed: ["c-42", [$r.incoming[0].orderId, returned.orderId, ordersOf("c-42")[-1].orderId]];
  # The bulk buyer places four orders and edits three. Then it deletes five, of which two are new and two are neighbours.
  def bulkWrites: ($r.incoming[5:9][] | .customerId = "c-7"), (ordersOf("c-7")[0, 2, -1] | .total += 100 | del(.note));
  def bulkDeletes: $r.incoming[7], ordersOf("c-7")[1, 3, 4], $r.incoming[8] | .orderId;
  def tied($id): first(unusual | select(.orderId == $id));
  def otherWrites:
    (tied("o-10") | .status = "CANCELLED" | .total = 0),
    (tied("o-2") | .placedAt = "2101-01-01T00:00:00Z" | .updatedAt = "2027-01-01T00:00:00Z"),
    (tied("o-1") | .orderId = "o-3" | .placedAt = "2027-03-01T09:00:02Z"),
    (tied("o-1") | .orderId = "o-4" | .placedAt = "1999-12-31T23:59:59Z"),
    ($r.incoming[12] | .customerId = "c-once" | .note = "Ring twice"),
    ($r.incoming[13] | .customerId = "c-new");
  def otherDeletes: "o-110", $r.incoming[11].orderId;
  def lists:
    ["c-7", [bulkDeletes] + ([bulkWrites.orderId] - [bulkDeletes])],
    (["C-42 O'Neil", ["o-10", "o-110", "o-4", "o-2", "o-3"]] | ., .),
    ["c-leaving", [$r.incoming[11].orderId]], ["c-once", [$r.incoming[12].orderId]], ["c-new", [$r.incoming[13].orderId]], ["c-nobody", []];
  def afterwards:
    .[0] as $customer
    | (reduce (calls("place")[].args[0] | select(.customerId == $customer)) as $order
        (ordersOf($customer) | INDEX(.orderId); .[$order.orderId] = {note: null} + $order)
      | reduce calls("move")[].args as [$id, $from, $to] (.; .[$id].status = $to)
      | del(.[calls("erase")[].args[0]]))
    | [.[]] | sort_by(.placedAt) | reverse;
hints:
  - Keep the Query. Then read the orders in `{{js:justChanged|py:just_changed}}` from the table.
  - text: Use a strong read for each changed order. The order may be new, changed or deleted.
    check: own-changes-shown
  - >-
    Drop every index row whose id is in `{{js:justChanged|py:just_changed}}`.
    Add the items that the table has for those ids. Then sort by `placedAt`.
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
              Return all of the customer's orders, whole and newest first. Take each order in {{js:justChanged|py:just_changed}}
              from a strong read of the table, and leave it out if it was deleted.
          - &as-stored
            name: nothing-added
            never: |
              INDEX(items("Orders")[]; .orderId) as $given | first(calls("myOrders")[].result | arrays[] | objects
              | ($given[.orderId | strings] | values | keys) as $had | (keys - $had)[] as $extra
              | "\(.orderId) has gained the attribute \($extra)")
            advice: Return each item as it is stored. Do not add attributes to it.
          - name: read-budget
            budget: {rcu: 8}
            advice: Only the orders in {{js:justChanged|py:just_changed}} need a strong read. Take the others from the index.
      - settle: true
      - call: myOrders
        each: changed, ["c-42", []]
        args: .
        checks:
          - name: right-when-caught-up
            returns: {rows: afterwards, id: orderId, order: placedAt}
            advice: >-
              In this check the index is up to date. Each order must appear once, so an item from the table must replace
              its row from the index.
  - name: listing long and short histories with many changes
    steps:
      # The replicas get a first draft of each change, and the index not even that.
      - hold: [indexes]
      - {call: place, in: ../shop.mjs, as: customer, each: bulkWrites | .total += 1}
      - hold: [indexes, replicas]
      - {call: place, in: ../shop.mjs, as: customer, each: 'bulkWrites, otherWrites'}
      - {call: erase, in: ../shop.mjs, as: customer, each: 'bulkDeletes, otherDeletes'}
      - call: myOrders
        each: lists
        args: .
        checks: [*shown, *as-stored]
wrong:
  merges-attributes: own-changes-shown
  one-batch: every-batch
  appends: right-when-caught-up
  only-adds-missing: own-changes-shown
  eventual-gets: own-changes-shown
  rereads-everything: read-budget
  changes-on-top: own-changes-shown
