version: 1
world: ../screens.yaml
defs: |
  def orders: $r.orders | map(invoiced);
  def usage: monthOf({track: 5e7, show: 1e5});
  def budget: dollars([{name: "budget", writes: 1.68e8}]) | round;
figures: {budget: budget, cost: dollars(usage) | round, index: "dollars(usage[1:]) | ceil"}
openAt: '"ProjectionType": "'
hints:
  - text: Updates happen much more often than searches. Think about what each of them costs the index.
    check: monthly-bill
  - text: An update that changes no copied attribute does not write to the index at all.
    check: monthly-bill
  - "Use `\"Projection\": { \"ProjectionType\": \"KEYS_ONLY\" }`. The rare search can get the order from the table."
scenarios:
  - name: a month of refunds and tracking
    bill: usage[]
    steps:
      - call: show
        in: ../shop.mjs
        each: 'orders[:3][] | {index: "byPayment", key: "paymentRef", value: .paymentRef, fields: keys}'
        checks:
          - name: right-order
            returns: {rows: newest(orders; .), id: orderId}
            advice: Keep the keys of the table and of byPayment as they were. Change only the projection.
      - call: track
        in: ../shop.mjs
        each: .orders[:3][].orderId
        checks:
          - name: monthly-bill
            never: overspent(usage; budget)
            advice: >-
              An attribute in the projection is stored twice, and written twice whenever it changes. Here, updates are
              frequent and searches are rare.
wrong:
  include-location: monthly-bill
  include-invoice: monthly-bill
