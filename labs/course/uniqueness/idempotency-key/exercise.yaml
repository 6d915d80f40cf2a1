version: 1
world: orders.yaml
needs: [transactions]
defs: |
  def cart($i): {customerId: "c-\($i)", total: ($r.incoming[0].total + $i)}
    | if $i == 1 then . + {total: 0, lines: [{sku: "gift", quantity: 1}], note: ""} end;
  # Keys that become equal if they are trimmed, cleaned, cut short, read as numbers or weakly hashed.
  def lookalikes: "Aa", "aa", "BB", "aa ", "a#a", "a#b", "b#a", "a-a", "é", "è", "07", "7", ("x" * 99 | . + ("1", "2"), ("1", "2") + .),
    ("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~" | ., . + "1", . + "2");
  def key($i): "k-\($r.incoming[$i].orderId[2:])";
  def stored: items("Orders") | map(select(.pk | startswith("ORDER#")));
  def presses: [calls[].args | [.[0], .[1].customerId]] | unique;
hints:
  - text: The customer and the key together must be unique. Give them a sentinel, or make them the order's own key.
    check: one-order-each
  - text: A second try must return the id of the first order. Store that id where a strong read can find it.
    check: same-id
  - >-
    Commit the order with a conditional put of `REQUEST#customer#key`, which holds `orderId`. If `commit` returns {{js:false|py:False}},
    get that item with `ConsistentRead`.
scenarios:
  - name: tries and new presses
    steps:
      - hold: [replicas]
      - {call: placeOrder, each: '[key(0), cart(0)], [key(1), cart(0)], [key(0), cart(1)]', args: .}
      # Joined without a delimiter, these two customers and keys spell the same text.
      - {call: placeOrder, each: '["17", cart(1)], ["7", cart(11)]', args: .}
      - {call: placeOrder, each: lookalikes, args: '[., cart(2)]'}
      - {call: placeOrder, as: retry, args: '[key(1), cart(0)]'}
      - wait: 23h59m30s
      - call: placeOrder
        as: late retry
        each: '[key(0), cart(0)], [key(1), cart(0)], [key(0), cart(1)], ["a#a", cart(2)]'
        args: .
        checks: &checks
          - name: one-order-each
            never: |
              select((stored | length) != (presses | length))
              | "Presses of the button: \(presses | length). Orders stored: \(stored | length)"
            advice: >-
              Store exactly one order for each customer and key. One conditional request must decide this, on a key that
              holds both values with a separator. Different orders need different
              ids.{{js:|py: Do not make an id with hash(), because each server gets a different result.}}
          - name: same-id
            never: |
              INDEX(stored[]; .pk) as $orders | [calls[] | select(.crashed | not)]
              | (.[] | ($orders["ORDER#\(.result)"] // {}) as $order | select($order + .args[1] != $order)
                  | "The caller \"\(.as)\" was given the id \(.result | tojson), and no order with that id holds its whole cart"),
                (group_by(.args)[] | select(map(.result) | unique | length > 1) | "Two tries of one press were given different ids"),
                (group_by(.result)[] | select(map(.args) | unique | length > 1) | "Two presses were given the same id")
            advice: >-
              A repeated try must return the id of the order that the first try stored. Store that id, and read it with a
              strong read.
  - name: three presses in one millisecond
    steps:
      - together:
          - {call: placeOrder, as: first press, args: '[key(0), cart(0)]'}
          - {call: placeOrder, as: second press, args: '[key(1), cart(0)]'}
          - {call: placeOrder, as: another customer, args: '[key(0), cart(1)]'}
        checks: *checks
  # Enough orders for ids of four random digits to collide.
  - name: a busy day
    steps:
      - {call: placeOrder, each: 'range(250)', args: '["\(key(0))-\(.)", cart(0)]', checks: *checks}
  - name: two tries at once
    steps:
      - race:
          - {call: placeOrder, as: first try, args: '[key(0), cart(0)]'}
          - {call: placeOrder, as: second try, args: '[key(0), cart(0)]'}
        checks: *checks
  - name: a try after a crash
    steps:
      - {call: placeOrder, crash: retry, args: '[key(0), cart(0)]', checks: *checks}
  - name: a try after the payment
    steps:
      - {call: placeOrder, args: '[key(0), cart(0)]'}
      - {call: pay, in: payments.mjs, args: '[calls[0].result]'}
      - call: placeOrder
        as: late retry
        each: cart(0) | ., .total += 1
        args: '[key(0), .]'
        checks:
          - &left-alone
            name: order-left-alone
            never: |
              select(calls("pay") != [] and (any(stored[]; .paid and .total == 0) | not))
              | "The order had been paid for with a voucher, and a late try undid some of that"
            advice: A repeated try must not change the order. A put replaces the whole item, so it needs a condition.
          - &one-id
            name: same-id
            never: calls("placeOrder") | map(.result) | unique | select(length > 1) | "Two tries of one press were given different ids"
            advice: A repeated try must return the id of the order that the first try stored, even if that order has changed since.
  - name: a slow try is overtaken
    steps:
      - call: placeOrder
        as: slow try
        args: '[key(0), cart(0)]'
        meanwhile:
          - {call: placeOrder, as: quick try, args: '[key(0), cart(0)]'}
          - {call: pay, in: payments.mjs, args: '[calls("quick try")[0].result]'}
        checks: [*left-alone, *one-id]
  - name: DynamoDB has an outage
    steps:
      - {call: placeOrder, outage: true, args: '[key(0), cart(0)]'}
      - call: placeOrder
        as: retry
        args: '[key(0), cart(0)]'
        checks:
          - name: one-order-each
            never: select([stored[].pk] != ["ORDER#\(calls("retry")[0].result)"]) | "The try after the outage did not store one order and return its id"
            advice: A try that failed has stored nothing. The next try must still store the order.
equivalent:
  "placeOrder GetItem(Orders/REQUEST) swallow-errors": An empty reply has no Item, so the call still fails.
wrong:
  overwrites: order-left-alone
  built-in-hash: one-order-each
  key-alone: one-order-each
  marker-then-order: one-order-each
  new-id-each-time: same-id
  remembered-in-memory: one-order-each
  looks-then-puts: order-left-alone
  id-from-the-clock: one-order-each
  short-random-id: one-order-each
  writes-the-cart-again: order-left-alone
