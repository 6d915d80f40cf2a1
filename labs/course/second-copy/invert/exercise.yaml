version: 1
world: links.yaml
defs: |
  def bulk($orderId; $size): {$orderId, customerId: "c-7", total: 52000, lines: [range($size) | {sku: "sku-\(1001 + .)", quantity: (. + 1)}]};
  # The longest order, one that just overflows a batch, one that just fills it, and a free one with ids much like the others.
  def planted: bulk("o-1"; 30), bulk("o-11"; 26), bulk("o-1-1"; 25),
    {orderId: "O-1", customerId: "C-7", total: 0, lines: [{sku: ("SKU-1001", "sku-10010", "sku-01001", "kit-1001"), quantity: 12000}]};
  def saved: orders + [planted];
  # More than 100 on the large dataset. The long ids soon fill an item that collects them.
  def imported: [range(if ($r.orders | length) > 20 then 105 else 25 end) | {
    orderId: "o-marketplace-import-2027-04-15-\(100 + .)", customerId: "c-7", total: 900, lines: [{sku: "sku-1", quantity: 1}]}];
hints:
  - text: Each link item has both the order and the product in its key. The table groups the links by order.
    check: nothing-wasted
  - text: Add a GSI whose partition key is the attribute that names the product.
    check: nothing-wasted
  - >-
    Give the index the key `sk` (HASH) and `pk` (RANGE), and the projection `ALL`. Query it
    {{js:for `sk = :product`|py:with `Key("sk").eq(f"PRODUCT#{sku}")`}}.
scenarios:
  - name: reading the links from both ends
    steps:
      - call: saveOrder
        each: planted
        checks:
          - name: orders-kept
            state:
              what: The table
              view: '[items(tables[].Name)[] | select(.orderId and .customerId and .total)] | unique_by(.orderId)'
              rows: saved | map(del(.lines))
              id: orderId
            advice: saveOrder must store the links, and also one item with the order's orderId, customerId and total.
      - call: ordersWith
        each: |
          saved as $orders | ("sku-10" + ("01", "25", "26", "30", "0"), "SKU-1001", "kit-1001", orders[:3][].lines[-1].sku) as $sku
          | {$sku, due: [$orders[] | {orderId} + (.lines[] | select(.sku == $sku) | {quantity})]}
        args: '[.sku]'
        checks:
          - name: right-orders
            returns: {rows: .due, id: orderId}
            advice: >-
              Return an orderId and a quantity for each order that contains the product. Look at the links that saveOrder stores,
              and at the key and the projection of your index.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: ordersWith must read only the links of that product. It needs a key that groups the links by product.
      - call: linesOf
        each: 'planted, orders[:2][], {orderId: "o-10", lines: []}'
        args: '[.orderId]'
        checks:
          - name: right-lines
            returns: {rows: .lines, id: sku}
            advice: linesOf must still return a sku and a quantity for each product of the order.
          - name: lines-by-key
            budget: {readPerReturned: 1}
            advice: >-
              linesOf must read only the links of that order. Keep them under one partition key, and give their sort keys a
              prefix that the order item does not have.
  - name: ordering one product many times
    steps:
      - call: saveOrder
        each: imported[]
        checks:
          - name: flat-write-cost
            cost: true
            never: |
              calls("saveOrder") | select(.[-1].wcu > .[0].wcu or .[-1].rcu > .[0].rcu)
              | map("\(.wcu) WCU and \(.rcu) RCU") | "The first order of sku-1 cost \(.[0]), and order number \(length) cost \(.[-1])"
            advice: >-
              Saving an order must cost the same, however many orders the product has. A write pays for the whole item, so do not
              collect all the orders of a product in one item.
      - call: ordersWith
        args: '["sku-1"]'
        checks:
          - name: long-list
            returns: {rows: 'imported | map({orderId, quantity: 1})', id: orderId}
            advice: A product can be in any number of orders. ordersWith must return all of them.
wrong:
  first-hundred: long-list
  list-per-product: flat-write-cost
  scan-the-index: nothing-wasted
  keys-only: right-orders
  first-product: right-orders
