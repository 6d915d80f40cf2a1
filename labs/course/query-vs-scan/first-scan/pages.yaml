version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 120, large: 1000}
defs: |
  def isSmall: ($r.orders | length) == 120;
  # In the small table, c-42 has over 100 orders.
  def everyOrder: $r.orders | if isSmall then (.[:105] | map(.customerId = "c-42")) + .[105:] end;
  def ordersOf($id): [everyOrder[] | select(.customerId == $id)];
tables:
  # One id begins like c-42, and in the small table c-42's orders fill more than a page.
  - create: ../orders.json
    items: |
      everyOrder[] | .timeAndId = .placedAt + "#" + .orderId
      | if .customerId == "c-4" then .customerId = "c-420"
        elif .customerId == "c-42" and isSmall then .manifest = "1 pallet; " * 1100 end
