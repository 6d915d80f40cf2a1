version: 1
story: shop
records: [orders]
sizes: {explore: 100, small: 40, large: 205}
backfill: 60s
defs: |
  # On the large dataset, c-42 has more than 100 orders.
  def orders: $r.orders[:100] + ($r.orders[100:] | map(.customerId = "c-42"));
tables:
  - create: ../keys-only.json
    items: orders[]
