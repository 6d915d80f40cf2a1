version: 1
story: shop
records: [orders]
sizes: {explore: 40, small: 32, large: 44}
collectionLimit: 10000
defs: |
  # The orders arrive in no order of date. The newest are of one second, with ids that start or end alike.
  def arrivals: $r.orders[3:] | map(.customerId = "c-7");
  def twins: arrivals[0] | .placedAt = "2027-04-15T08:59:59Z"
    | [. + ("9000001", "9000002", "8000001", "900000" | {orderId: "o-\(.)", paymentRef: "pay-\(.)"})];
  def bulk: arrivals + twins;
  def farApart: $r.orders[:3] | map(.customerId = "c-70")
    | .[0] += {placedAt: "2101-01-01T00:00:00Z", total: 0, lines: [], gift: false, giftNote: ""} | .[1].placedAt = "1999-12-31T23:59:59Z";
  # Orders of one minute, whose ids and order of arrival say nothing about their seconds.
  def closeTogether: [[30, 59, 9, 41, 10, 58, 0] | to_entries[]
    | $r.orders[0] + {customerId: "c-9", orderId: "o-Web\(.key)", placedAt: (1806660900 + .value | todate)}];
  def others: farApart + closeTogether;
tables:
  - create: answer
