version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 2000, small: 30, large: 130}
defs: |
  # The last of these is paid late, and must then be listed ahead of the one before it.
  def recent: $r.incoming[:9] | map(.warehouseId = "w-2") | .[:8][].status = "PAID"
    | .[7].placedAt = "2027-04-14T12:00:00Z" | .[8].placedAt = "2027-04-14T06:00:00Z";
  def elsewhere: $r.incoming[9:11] | map(.warehouseId = "w-5") | .[1].status = "PACKED";
  def backlog: $r.incoming[20:121] | map(.warehouseId = "w-3" | .status = "PAID");
  # Orders a second apart or in the same second, with ids that sort the other way, and warehouses whose ids resemble w-2.
  def unusual: [
      ["o-1", "w-2", "2027-04-13T10:00:02Z", "PAID"], ["o-10", "w-2", "2027-04-13T10:00:01Z", "PAID"],
      ["o-11", "w-2", "2027-04-13T10:00:01Z", "CANCELLED"], ["o-2", "w-2", "2027-04-13T10:00:00Z", "SHIPPED"],
      ["o-3", "w-2", "1999-12-31T23:59:59Z", "DELIVERED"], ["o-4", "w-2", "2101-01-01T00:00:00Z", "PAID"],
      ["o-5", "w-20", "2027-04-13T10:00:02Z", "PAID"], ["o-6", "w-20", "2027-04-13T10:00:01Z", "PENDING"],
      ["o-7", "w-20", "2027-04-13T10:00:00Z", "PAID"], ["O-1#b", "W-2 St Mary's #1", "2027-04-13T10:00:00Z", "PENDING"],
      ["o-8", "W-2 St Mary's #1", "2027-04-13T10:00:01Z", "PAID"], ["o-9", "w-2", "2027-04-13T10:00:00Z", "UNPAID"],
      ["o-12", "w-2", "2027-04-13T10:00:00Z", "PAID"]]
    | map({orderId: .[0], warehouseId: .[1], placedAt: .[2], status: .[3], customerId: "c-1", total: 0, note: "", gift: false, lines: []}
        | .updatedAt = .placedAt | .paymentRef = "pay-" + .orderId);
  # In the large table, one warehouse has over 100 orders to pack.
  def everyOrder: $r.orders + recent + elsewhere + ($r.orders | if length == 130 then backlog elif length == 30 then unusual else [] end);
tables:
  - create: answer
setup:
  - {call: saveOrder, each: 'everyOrder[]'}
