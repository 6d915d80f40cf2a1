version: 1
world: unpaid.yaml
explore: {hold: [indexes]}
defs: |
  def paid: [calls("move")[] | select(.result and .args[2] == "PAID").args[0]];
  # An answer may set updatedAt, but not lose it.
  def anyTime: if .updatedAt then .updatedAt = "a time" end;
  # What the shop's own calls have made of the orders, with the listed ones that stayed PENDING cancelled.
  def afterwards:
    (calls("move") | map(select(.result).args | {(.[0]): .[2]}) | add // {}) as $moved
    | (calls("edit") | map(.args[0]) | INDEX(.orderId)) as $edited
    | [calls("erase")[].args[0]] as $erased
    | [everyOrder[] | select(IN(.orderId; $erased[]) | not) | $edited[.orderId] // .
       | .status = ($moved[.orderId] // if .status == "PENDING" then "CANCELLED" else .status end)]
      + [calls("unlisted")[].args[0]]
    | map(anyTime);
hints:
  - Reading again first leaves a gap between the read and the write. What has no gap?
  - Add a `ConditionExpression` to the update, so that it applies only to an order that is still PENDING.
  - "Use `#status = :pending`, and catch the error named `ConditionalCheckFailedException` inside the loop."
scenarios:
  - name: cancelling while customers pay
    steps:
      - hold: [indexes, replicas]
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
            advice: What you read can be out of date by the time that you write. Can the write itself test the status?
          - &cancelled
            name: unpaid-cancelled
            state: {what: The table, view: items("Orders") | map(anyTime), rows: afterwards, id: orderId}
            advice: >-
              Each listed order that is really PENDING must be cancelled, even after another was skipped, and keep its other
              attributes. Any other order must stay as it is, and a deleted one must not come back. What does your write
              do when the entry is stale?
  - name: cancelling while an order is deleted
    steps:
      - race:
          - {call: cancelUnpaid, as: job}
          - {call: erase, in: ../shop.mjs, as: fraud check, args: '[.incoming[1].orderId]'}
        checks: [*cancelled]
  - name: running during an outage
    steps:
      - {call: cancelUnpaid, as: job, outage: true}
wrong:
  read-then-write: paid-stays-paid
  gives-up: unpaid-cancelled
  not-paid: unpaid-cancelled
  exists-and-not-paid: unpaid-cancelled
  checks-then-excludes-paid: unpaid-cancelled
  not-awaited: awaits
  swallows-errors: errors
