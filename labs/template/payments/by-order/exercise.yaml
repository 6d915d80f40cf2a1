# yaml-language-server: $schema=../../schema/exercise.json
version: 1
world: world.yaml
defs: |
  # One order is paid in many parts, so an answer that stops early is caught on every seed.
  def parts: range(110) as $n | $r.payments[0] + {paymentRef: "part-\($n)", amount: (100 + $n)};
  def payments: $r.payments + [parts];
  def paymentsOf($order): payments | map(select(.orderId == $order));
hints:
  - No key of the table leads from an order to its payments.
  - Add a global secondary index whose partition key is `orderId`, and project `amount` into it.
  - Query with `IndexName` and the key condition `orderId = :o`.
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
            advice: Does the index project everything that you must return, and do you read every page?
          - name: read-budget
            budget: {read: paymentsOf(.) | length}
            advice: Only a key narrows what is read. Which index key leads to one order?
      - checks:
          - name: key-kept
            never: 'tables[] | select(.PartitionKey != ["paymentRef"]) | "The key of the table has changed"'
            advice: Payments are still fetched by paymentRef. Put the key back, and add an index.
wrong:
  keys-only: right-payments
  scan: read-budget
