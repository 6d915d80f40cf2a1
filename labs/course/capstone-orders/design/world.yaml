version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 200, small: 30, large: 480}
defs: |
  def whole: del(.escalation, .updatedAt) + {paperwork: ("Customs form for \(.orderId). " * 110)};
tables:
  - create: answer
setup:
  - {call: createOrder, each: '.orders[] | whole'}
  - {call: escalate, each: '.orders[] | select(.escalation)', args: '[.orderId, .escalation.priority]'}
