# TODO: Correct this list, so that it matches the entries of GSI1.
paths:
  - name: customersByCountry
    type: customer
    gsi1pk: "COUNTRY#{country}"
    gsi1sk: "{name}"
  - name: productsByCategory
    type: product
    gsi1pk: "CATEGORY#{category}"
    gsi1sk: "{name}"
  - name: query3
    type: order
    gsi1pk: "WAREHOUSE#{warehouseId}"
    gsi1sk: "{placedAt}"
