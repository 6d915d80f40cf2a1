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
  - The link items already name both ends. Which end does the table group them by, and which do you need?
  - Add a global index whose partition key is the product's end of the link.
  - Key the index by `sk` (HASH) and `pk` (RANGE) with the projection `ALL`, and query it for `sk = :product`.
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
            advice: The links do not replace the order. Does saveOrder still store its orderId, customerId and total?
      - call: ordersWith
        each: |
          saved as $orders | ("sku-10" + ("01", "25", "26", "30", "0"), "SKU-1001", "kit-1001", orders[:3][].lines[-1].sku) as $sku
          | {$sku, due: [$orders[] | {orderId} + (.lines[] | select(.sku == $sku) | {quantity})]}
        args: '[.sku]'
        checks:
          - name: right-orders
            returns: {rows: .due, id: orderId}
            advice: Does every product of an order have an item of its own, and does the index project orderId and quantity?
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: The table groups links by order. Which index key would group the same items by product?
      - call: linesOf
        each: 'planted, orders[:2][], {orderId: "o-10", lines: []}'
        args: '[.orderId]'
        checks:
          - name: right-lines
            returns: {rows: .lines, id: sku}
            advice: linesOf should still return a sku and a quantity for each product of the order.
          - name: lines-by-key
            budget: {readPerReturned: 1}
            advice: Keep an order's links under one partition key, with a prefix that sets them apart from the order itself.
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
            advice: A write pays for the whole item, and an item stops at 400 KB. Is one item collecting all of a product's orders?
      - call: ordersWith
        args: '["sku-1"]'
        checks:
          - name: long-list
            returns: {rows: 'imported | map({orderId, quantity: 1})', id: orderId}
            advice: A product can be in any number of orders. Does ordersWith read to the end of the list?
wrong:
  first-hundred: long-list
  list-per-product: flat-write-cost
  scan-the-index: nothing-wasted
  keys-only: right-orders
  first-product: right-orders
