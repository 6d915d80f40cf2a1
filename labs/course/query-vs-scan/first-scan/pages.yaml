version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 120, large: 1000}
defs: |
  def isSmall: ($r.orders | length) == 120;
  def unusual:
    .[0].placedAt = "1999-12-31T23:59:59Z" | .[1].placedAt = "2101-01-01T00:00:00Z" | .[2].giftWrap = true | .[3].total = 0
    | .[4] |= {customerId, orderId, placedAt} | .[5].customerId = "C-42" | .[6].customerId = "abc-42"
    | .[7] += {customerId: "c-41", note: "A gift for c-42"};
  # In the small table, c-42 has over 100 orders.
  def everyOrder: $r.orders | if isSmall then (.[:108] | map(.customerId = "c-42") | unusual) + .[108:] end;
  def ordersOf($id): [everyOrder[] | select(.customerId == $id)];
tables:
  # One id begins like c-42, and in the small table c-42's orders fill more than a page.
  - create: ../orders.json
    items: |
      everyOrder[] | .timeAndId = .placedAt + "#" + .orderId
      | if .customerId == "c-4" then .customerId = "c-420"
        elif .customerId == "c-42" and isSmall then .manifest = "1 pallet; " * 1100 end
