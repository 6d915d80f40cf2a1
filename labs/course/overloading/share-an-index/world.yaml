version: 1
story: shop
records: [customers, warehouses, products]
# The large size gives 150 customers, and the others 45.
sizes: {explore: 20, small: 20, large: 1800}
tables:
  - create: ../shop.json
