version: 1
world: world.yaml
defs: |
  def usage:
    month({checkout: 5e6, warehouse: 15e6, courier: 4e7, history: 1e8, board: 1e6, refunds: 1e5}; 1e7 / ($r.orders | length));
  def budget: dollars([{name: "budget", writes: 3e8}]) | round;
  def paid: $r.orders | map(select(.status == "PAID"));
figures:
  budget: budget
  cost: dollars(usage) | round
  table: dollars(usage[:1]) | round
openAt: '"GlobalSecondaryIndexes": ['
hints:
  - text: Look at one index at a time. Find which screen reads it, what that screen shows, and which writes change it.
    check: monthly-bill
  - text: Look at the keys too. In an index that is sorted by `updatedAt`, every update moves the entry.
    check: monthly-bill
  - >-
    Remove `byWarehouse`, copy less into the other three, and sort `byStatus` by `placedAt`. Remove unused names from
    `AttributeDefinitions`.
scenarios:
  - name: a month in the shop
    bill: usage[]
    steps:
      - call: list
        in: shop.mjs
        as: history
        args: '["byCustomer", "customerId", "c-42"]'
        checks:
          - name: history-page
            returns:
              rows: '.orders | map(select(.customerId == "c-42") | {orderId, placedAt, status, total}) | sort_by(.placedAt) | reverse'
              id: orderId
              order: placedAt
              first: 10
            advice: The history page needs byCustomer to sort by placedAt, and to hold status and total.
      - call: list
        in: shop.mjs
        as: board
        args: '["byStatus", "status", "PAID"]'
        checks:
          - name: status-board
            returns:
              view: '{orders: length, withTotal: map(.total | numbers) | length}'
              value: '[10, (paid | length)] | min | {orders: ., withTotal: .}'
            advice: The board needs every order to be in byStatus, with its total.
      - call: list
        in: shop.mjs
        as: refunds
        each: .orders[0]
        args: '["byPayment", "paymentRef", .paymentRef]'
        checks:
          - name: refund-search
            returns: {rows: '[{orderId}]', id: orderId}
            advice: The refund desk needs every order to be in byPayment.
      - {call: place, in: shop.mjs, as: checkout, each: '.incoming[0] | withInvoice'}
      - {call: change, in: shop.mjs, as: warehouse, args: '["o-100042", "status", "PACKED"]'}
      - call: change
        in: shop.mjs
        as: courier
        args: '["o-100042", "location", "VAN-7"]'
        checks:
          - name: monthly-bill
            cost: true
            never: |
              usage | select(dollars(.) > budget)
              | "The month costs $\(dollars(.) | ceil); the budget is $\(budget). The shares are "
                + (map("\(.name) $\(dollars([.]) | round)") | join(", "))
            advice: >-
              Start with the index that costs most. A courier's report should change neither its keys nor the attributes
              that it copies.
wrong:
  keys-only-everywhere: history-page
  still-by-updated-at: monthly-bill
  keeps-the-unread: monthly-bill
  leftover-definition: runs
