version: 1
world: unpaid.yaml
explore: {hold: [indexes]}
defs: |
  def paid: [calls("move")[] | select(.result and .args[2] == "PAID").args[0]];
  # An answer may set the updatedAt of an order that it cancels, but not lose it.
  def anyTime: if .status == "CANCELLED" and .updatedAt then .updatedAt = "a time" end;
  # What the shop's own calls have made of the orders, with the listed ones that stayed PENDING cancelled.
  def afterwards:
    (calls("move") | map(select(.result).args | {(.[0]): .[2]}) | add // {}) as $moved
    | (calls("edit") | map(.args[0]) | INDEX(.orderId)) as $edited
    | (calls("annotate") | map(.args | {(.[0]): {note: .[1]}}) | add // {}) as $notes
    | [calls("erase")[].args[0]] as $erased
    | [everyOrder[] | select(IN(.orderId; $erased[]) | not) | ($edited[.orderId] // .) + $notes[.orderId]
       | .status = ($moved[.orderId] // .status | if . == "PENDING" then "CANCELLED" end)]
      + [calls("unlisted")[].args[0]]
    | map(anyTime);
hints:
  - text: An order can change between a read and a write. So the write itself must test the status.
    check: paid-stays-paid
  - Add a `ConditionExpression` to the update, so that it changes only an order that is still `PENDING`.
  - >-
    Use `#status = :pending`, and add `":pending": "PENDING"` to the values. In `cancel`, catch only
    `ConditionalCheckFailedException`.
scenarios:
  - name: cancelling while customers pay
    steps:
      # The replicas will show this order on hold, though it is PENDING again.
      - hold: [indexes]
      - {call: move, in: ../shop.mjs, as: fraud check, args: '["o-10", "PENDING", "ON_HOLD"]'}
      - hold: [indexes, replicas]
      - {call: move, in: ../shop.mjs, as: fraud check, args: '["o-10", "ON_HOLD", "PENDING"]'}
      - {call: move, in: ../shop.mjs, as: warehouse, each: movedOn.orderId, args: '[., "PENDING", .[2:]]'}
      - {call: move, in: ../shop.mjs, as: customer, args: '[.incoming[0].orderId, "PENDING", "PAID"]'}
      - {call: move, in: ../shop.mjs, as: warehouse, args: '[.incoming[3].orderId, "PENDING", "PACKED"]'}
      - {call: erase, in: ../shop.mjs, as: fraud check, args: '[.incoming[1].orderId]'}
      - {name: edit, call: place, in: ../shop.mjs, as: customer, args: '[.incoming[4] | .note = "Ring twice"]'}
      - {name: unlisted, call: place, in: ../shop.mjs, as: customer, args: '[.incoming[-1]]'}
      - race:
          - {call: cancelUnpaid, as: job}
          - {call: move, in: ../shop.mjs, as: customer, args: '[.incoming[2].orderId, "PENDING", "PAID"]'}
        checks:
          - name: paid-stays-paid
            never: |
              paid as $paid | items("Orders")[] | select(.status != "PAID" and IN(.orderId; $paid[]))
              | "Order \(.orderId) was paid for, and is now \(.status)"
            advice: A paid order must stay paid. An order can change after any read, so give the write a condition on the status.
          - &cancelled
            name: unpaid-cancelled
            state: {what: The table, view: items("Orders") | map(anyTime), rows: afterwards, id: orderId}
            advice: >-
              Cancel every listed order that is still PENDING, even if it was just edited, and keep its other attributes.
              Every other order must stay as it is, and a deleted order must not come back.
          - name: nothing-added
            never: |
              INDEX(afterwards[]; .orderId) as $given | first(items("Orders")[] | select(.status != "CANCELLED")
              | ($given[.orderId | strings] | values | keys) as $had | (keys - $had)[] as $extra
              | "\(.orderId) has gained the attribute \($extra)")
            advice: An order that you do not cancel must stay as it is. Every write needs the condition.
  - name: cancelling while an order is deleted
    steps:
      - race:
          - {call: cancelUnpaid, as: job}
          - {call: erase, in: ../shop.mjs, as: fraud check, args: '[.incoming[1].orderId]'}
        checks: [*cancelled]
  - name: cancelling while an order is edited
    steps:
      - hold: [indexes]
      - {call: move, in: ../shop.mjs, as: warehouse, args: '["o-PACKED", "PENDING", "PACKED"]'}
      - call: cancelUnpaid
        as: job
        meanwhile:
          - &edit
            call: annotate
            in: ../shop.mjs
            as: customer
            each: '$rows[].orderId | select(. == $r.incoming[4].orderId and (calls("annotate") | length) < 3)'
            args: '[., "Call me on extension \(calls("annotate") | length)"]'
        checks: [*cancelled]
  - name: running during an outage, and on the nights after it
    steps:
      - {call: cancelUnpaid, as: job, outage: true}
      - call: cancelUnpaid
        as: job
        each: range(3)
        args: '[]'
        meanwhile:
          - *edit
          # Once the job finds nothing left, an old order becomes PENDING again.
          - name: reopen
            call: place
            in: ../shop.mjs
            as: customer
            each: 'select($rows == [] and calls("reopen") == []) | first(movedOn)'
        checks: [*cancelled]
wrong:
  read-then-write: paid-stays-paid
  guarded-put: unpaid-cancelled
  gives-up: unpaid-cancelled
  skips-edited: unpaid-cancelled
  not-paid: unpaid-cancelled
  exists-and-not-paid: unpaid-cancelled
  checks-then-excludes-paid: unpaid-cancelled
  not-awaited: awaits
  swallows-errors: errors
