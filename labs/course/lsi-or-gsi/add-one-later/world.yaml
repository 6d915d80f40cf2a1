version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 40, small: 28, large: 104}
tables:
  - create: ../orders.json
    items: .orders[]
