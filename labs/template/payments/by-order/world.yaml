# yaml-language-server: $schema=../../schema/world.json
version: 1
story: shop
records: [payments]
sizes: {explore: 500, small: 60, large: 300}
defs: |
  # One order is paid in many parts, so an answer that stops early is caught on every seed.
  def parts: range(110) as $n | $r.payments[0] + {paymentRef: "part-\($n)", amount: (100 + $n)};
  def payments: $r.payments + [parts];
tables:
  - create: answer # the learner's table.json
    items: payments[]
