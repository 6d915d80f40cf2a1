version: 1
story: shop
records: [orders]
sizes: {explore: 200, small: 20, large: 40}
defs: |
  def orders: $r.orders | map({orderId, customerId, total, lines: (.lines | unique_by(.sku) | map({sku, quantity}))});
tables:
  - create: answer
setup:
  - {call: saveOrder, each: 'orders[]'}
