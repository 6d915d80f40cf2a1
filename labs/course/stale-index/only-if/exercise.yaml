version: 1
world: ../shop.yaml
explore: {lag: 2s}
defs: |
  # An answer may set updatedAt, but not lose it.
  def anyTime: if .updatedAt then .updatedAt = "a time" end;
  def stored: item("Orders"; {orderId: "o-100042"});
  def given($status): order("o-100042") | .status = $status;
hints:
  - text: Without a condition, the update also packs an order that was cancelled.
    check: only-if-paid
  - The condition must compare the status, `#s`, with the value `PAID`. The placeholder for that value is `:paid`.
  - Use `--condition-expression '#s = :paid'`.
scenarios:
  - name: packing an order that is paid
    steps:
      - script: answer
        meanwhile:
          - call: annotate
            in: ../shop.mjs
            as: customer
            each: 'select(calls("annotate") == []) | "o-100042"'
            args: '[., "Ring twice"]'
        checks:
          - name: paid-is-packed
            state:
              what: Order o-100042
              view: stored | anyTime
              value: given("PACKED") | if calls("annotate") != [] then .note = "Ring twice" end | anyTime
            advice: In this check the order is PAID. It must become PACKED, and keep all of its other attributes.
          - name: nothing-added
            never: (stored | keys) - (given("PAID") | keys) - ["note"] | .[] | "o-100042 has gained the attribute \(.)"
            advice: Change only the status.
          - name: others-kept
            never: |
              INDEX(items("Orders")[]; .orderId) as $now | INDEX($r.orders[]; .orderId) as $before
              | $before + $now | keys[] | select(. != "o-100042" and $now[.] != $before[.]) | "Order \(.) was changed too"
            advice: Change only order o-100042. Look at the --key of each command.
  - name: leaving other orders alone
    steps:
      - {call: place, in: ../shop.mjs, as: customer, args: '[given("CANCELLED")]'}
      - &refused
        script: answer
        mayThrow: true
        checks:
          - name: only-if-paid
            never: |
              calls("place")[-1].args[0] | select(. != stored)
              | "Order o-100042 was \(.status), and your command changed it"
            advice: Only a PAID order may change. Give the write a condition that is true for PAID, and for no other status.
      - {call: place, in: ../shop.mjs, as: customer, args: '[given("PENDING")]'}
      - *refused
      - {call: place, in: ../shop.mjs, as: customer, args: '[given("SHIPPED")]'}
      - *refused
      - {call: place, in: ../shop.mjs, as: customer, args: '[given("PAID_BACK")]'}
      - *refused
      - {call: erase, in: ../shop.mjs, as: fraud check, args: '["o-100042"]'}
      - script: answer
        mayThrow: true
        checks:
          - name: stays-deleted
            never: stored | values | "Order o-100042 had been deleted, and your command created it again"
            advice: An update creates the item if there is none. The condition must be false for an item that has no status.
  - name: packing while the customer cancels
    steps:
      - script: answer
        mayThrow: true
        meanwhile:
          - {call: move, in: ../shop.mjs, as: customer, args: '["o-100042", "PAID", "CANCELLED"]'}
        checks:
          - name: no-gap
            never: |
              select(any(calls("move")[]; .result) and stored.status != "CANCELLED")
              | "The customer cancelled the order just after your read, and your write changed it"
            advice: The order can change between a read and a write. Put the test in the write, as a condition.
wrong:
  no-condition: only-if-paid
  not-cancelled: only-if-paid
  paid-or-missing: stays-deleted
  reads-first: no-gap
