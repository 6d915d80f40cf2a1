version: 1
world: ../screens.yaml
defs: |
  def orders: $r.orders | map(invoiced);
  def usage: monthOf({track: 5e7, show: 1e8});
  def budget: dollars([{name: "budget", writes: 2e8}]) | round;
figures: {budget: budget, cost: dollars(usage) | round, page: 'calls("show")[0].rcu'}
openAt: '"ProjectionType": "'
hints:
  - text: A Query adds up its entries and rounds up once. Each read from the table is rounded up separately.
    check: monthly-bill
  - text: Copy what the page shows. Copy nothing that is large or changes often.
    check: monthly-bill
  - "Use `\"ProjectionType\": \"INCLUDE\", \"NonKeyAttributes\": [\"status\", \"total\"]`."
scenarios:
  - name: a month of history pages and tracking
    bill: usage[]
    steps:
      - call: show
        in: ../shop.mjs
        each: '{index: "byCustomer", key: "customerId", value: "c-42", fields: ["status", "total"]}'
        checks:
          - name: right-orders
            returns: {rows: newest(orders; .), id: orderId, order: placedAt, first: 10}
            advice: Keep the keys of the table and of byCustomer as they were. Change only the projection.
      - call: track
        in: ../shop.mjs
        each: .orders[:3][].orderId
        checks:
          - name: monthly-bill
            never: overspent(usage; budget)
            advice: >-
              Copy exactly what the page shows. If one attribute is missing, every row needs a read of the table. If you
              copy `location`, every update writes to the index.
wrong:
  everything: monthly-bill
  half-the-page: monthly-bill
  just-in-case: monthly-bill
