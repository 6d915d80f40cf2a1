version: 1
world: ../screens.yaml
defs: |
  def orders: $r.orders;
  def usage: monthOf({place: 5e6, show: 2e8});
  def budget: dollars([{name: "budget", writes: 8e7}]) | round;
figures: {budget: budget, cost: dollars(usage) | round, page: 'calls("show")[0].rcu'}
openAt: '"ProjectionType": "'
hints:
  - text: Compare the WCU of an entry that has only the keys with one that has the whole order.
    check: monthly-bill
  - text: The screen needs every attribute. If any is missing, each refresh needs ten reads of the table.
    check: monthly-bill
  - "Use `\"Projection\": { \"ProjectionType\": \"ALL\" }`."
scenarios:
  - name: a month of packing
    bill: usage[]
    steps:
      - call: show
        in: ../shop.mjs
        each: '{index: "byWarehouse", key: "warehouseId", value: "w-1", fields: (wholeOrder - ["escalation"])}'
        checks:
          - name: right-orders
            returns: {rows: newest(orders; .), id: orderId, order: placedAt, first: 10}
            advice: Keep the keys of the table and of byWarehouse as they were. Change only the projection.
      - call: place
        in: ../shop.mjs
        each: .incoming[:3][]
        checks:
          - name: monthly-bill
            never: overspent(usage; budget)
            advice: >-
              Each entry that lacks an attribute needs its own read of the table. These orders are small, so copying more
              of them costs little.
wrong:
  keys-only: monthly-bill
  lines-and-address: monthly-bill
