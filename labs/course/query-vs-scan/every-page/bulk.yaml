version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 100, large: 600}
defs: |
  # Two customers with unusual ids: one has a run of free orders, a refund and a very large total, all in the same second.
  def unusual:
    ([1250, 1250, 0, 0, 0, 0, 0, 0, -300, 5000000001, 7] | to_entries[] | {customerId: "C-42", orderId: "o-\(10 + .key)", total: .value}
      | .placedAt = "2027-03-01T09:00:00Z"),
    {customerId: "c-9 O'Neil #2", orderId: "o-1", placedAt: "1999-12-31T23:59:59Z", total: 100},
    {customerId: "c-9 O'Neil #2", orderId: "o-2", placedAt: "2101-01-01T00:00:00Z", total: -450};
  # In the large table c-9 has over 300 orders, which is over 100 short pages.
  def everyOrder: $r.orders
    | if length == 600 then (.[:400] | map(if .customerId != "c-7" and .customerId != "c-42" then .customerId = "c-9" end)) + .[400:] end
    | if length < 2000 then . + [unusual] end;
  def ordersOf($id): [everyOrder[] | select(.customerId == $id)];
tables:
  # Manifests make the bulk buyer's collection about 2.5 MB at every size.
  - create: ../orders.json
    items: |
      (2500000 / (ordersOf("c-7") | length) / 10 | floor) as $lines
      | everyOrder[]
      | .timeAndId = .placedAt + "#" + .orderId
      | if .customerId == "c-7" then .manifest = "1 pallet; " * $lines end
