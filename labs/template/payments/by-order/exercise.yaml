# yaml-language-server: $schema=../../schema/exercise.json
version: 1
world: world.yaml
defs: |
  # One order is paid in many parts, so an answer that stops early is caught on every seed.
  def parts: range(110) as $n | $r.payments[0] + {paymentRef: "part-\($n)", amount: (100 + $n)};
  def payments: $r.payments + [parts];
  def paymentsOf($order): payments | map(select(.orderId == $order));
hints:
  - The table's key cannot find the payments of an order.
  - Add a global secondary index whose partition key is `orderId`, and project `amount` into it.
  - Query with `IndexName` and the key condition {{js:`orderId = :o`|py:`Key("orderId").eq(order_id)`}}.
scenarios:
  - name: finding the payments of orders
    steps:
      - call: paymentsOf
        each: '.payments[:3][].orderId, "no-such-order"'
        checks:
          - name: right-payments
            returns:
              rows: paymentsOf(.) | map({paymentRef, amount})
              id: paymentRef
            advice: Return every payment of the order, with paymentRef and amount. The index must hold both, and you must read every page.
          - name: read-budget
            budget: {read: paymentsOf(.) | length}
            advice: Read only the payments of this order. You need an index whose partition key is orderId.
      - checks:
          - name: key-kept
            never: 'tables[] | select(.PartitionKey != ["paymentRef"]) | "The key of the table has changed"'
            advice: Keep paymentRef as the table's key, because other code uses it. Add an index instead.
wrong:
  keys-only: right-payments
  scan: read-budget
