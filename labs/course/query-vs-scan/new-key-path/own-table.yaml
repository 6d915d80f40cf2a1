version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 2000, small: 120, large: 700}
defs: |
  def edges: ["2027-03-30T23:59:59Z", "2027-03-31T00:00:00Z", "2027-03-31T23:59:59Z", "2027-04-01T00:00:00Z"] as $times
    | [range(4) as $i | $r.incoming[$i] | .warehouseId = "w-1" | .placedAt = $times[$i]];
  def busyDay: $r.incoming[4:104] | map(.warehouseId = "w-1" | .placedAt = "2027-03-31" + .placedAt[10:]);
  # Ids that resemble w-1, the ends of a year and of a leap month, and orders a second apart or in the same second.
  def unusual: [
      ["w-10", "2027-03-31T12:00:00Z"], ["W-1", "2027-03-31T12:00:00Z"], ["St Mary's #2", "2027-03-31T12:00:00Z"],
      ["w-1", "2025-12-31T23:59:59Z"], ["w-1", "2026-01-01T00:00:00Z"], ["w-1", "2028-02-28T12:00:00Z"], ["w-1", "2028-02-29T00:00:00Z"],
      ["w-1", "2028-03-09T10:00:02Z"], ["w-1", "2028-03-09T10:00:01Z"], ["w-1", "2028-03-09T10:00:01Z"], ["w-1", "2028-03-09T10:00:00Z"],
      ["w-1", "2028-03-10T00:00:00Z"]]
    | to_entries | map({orderId: "o-\(10 + .key)", customerId: "c-1", warehouseId: .value[0], placedAt: .value[1]} as $own
        | $r.incoming[104] + $own)
    | .[7].total = 0 | .[8].status = "CANCELLED";
  def everyOrder: $r.orders + edges + ($r.orders | if length == 700 then busyDay elif length == 120 then unusual else [] end);
tables:
  # Four more orders of w-1 lie on the very edges of 31 March. In the large table, that day has over 100.
  - create: answer
    items: everyOrder[] | .timeAndId = .placedAt + "#" + .orderId
