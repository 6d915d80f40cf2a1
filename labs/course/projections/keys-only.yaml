version: 1
story: shop
records: [orders]
sizes: {explore: 500, small: 40, large: 200}
tables:
  - create: keys-only.json
    items: .orders[]
