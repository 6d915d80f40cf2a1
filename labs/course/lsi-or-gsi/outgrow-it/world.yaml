version: 1
story: shop
records: [orders]
sizes: {explore: 40, small: 32, large: 44}
collectionLimit: 10000
defs: |
  # The orders arrive in no order of date. The newest has a twin, which differs only in its ids.
  def arrivals: $r.orders[3:] | map(.customerId = "c-7");
  def twins: arrivals[0] | .placedAt = "2027-04-15T08:59:59Z" | [. + (1, 2 | {orderId: "o-100000\(.)", paymentRef: "pay-twin\(.)"})];
  def bulk: arrivals + twins;
  def others: $r.orders[:3] | map(.customerId = "c-70");
tables:
  - create: answer
