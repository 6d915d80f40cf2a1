version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 40, small: 20, large: 60}
tables:
  - create: orders.json
    items: .orders[]
