version: 1
story: shop
records: [orders, products]
sizes: {explore: 300, small: 60, large: 200}
defs: |
  def orders: $r.orders | .[0] += {warehouseId: "w-1", placedAt: "2027-04-01T00:00:00Z"}
    | .[1] += {warehouseId: "w-1", placedAt: "2027-03-31T23:59:59Z"} | .[2] += {warehouseId: "w-1", placedAt: "2028-01-02T10:00:00Z"}
    | .[3] += {warehouseId: "w-1", placedAt: "9998-06-01T10:00:00Z"}
    # In the large dataset alone, the report has more than 100 rows.
    | if length == 200 then .[:95] + (.[95:] | map(.warehouseId = "w-1" | .placedAt |= "2027-05-02" + .[10:])) end;
tables:
  - create: ../shop.json
    items: |
      (orders[] | {pk: "ORDER#\(.orderId)", gsi1pk: "WAREHOUSE#\(.warehouseId)", gsi1sk: "ORDER#\(.placedAt)", total, status}),
      (orders[:12][] | {pk: "ORDERLINE#\(.orderId)#1", gsi1pk: "WAREHOUSE#\(.warehouseId)", gsi1sk: "ORDERLINE#\(.lines[0].sku)"}),
      (.orders[0] | {pk: "ORDER-HOLD#\(.orderId)", gsi1pk: "WAREHOUSE#w-1", gsi1sk: "ORDER-HOLD#\(.placedAt)"}),
      (.products[:5][] | {pk: "STOCK#w-1#\(.sku)", gsi1pk: "WAREHOUSE#w-1", gsi1sk: "STOCK#\(.sku)"})
