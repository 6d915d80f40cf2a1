version: 1
story: shop
records: [orders]
sizes: {explore: 200, small: 20, large: 100}
defs: |
  # The first order has the reference that look-up.sh asks for.
  def everyOrder: $r.orders | .[0] += {paymentRef: "pay-1", giftWrap: true} | map(.timeAndId = .placedAt + "#" + .orderId);
tables:
  - create: answer
    items: everyOrder[]
