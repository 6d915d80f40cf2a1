version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 1000, small: 40, large: 100}
defs: |
  # c-7 has as many orders as a customer may, in every mix of status, warehouse and total.
  # The last few are each alone in passing some filter, so that the pages before them have no match.
  def rarities: [{total: 0}, {total: 8999.5}, {status: "PENDING", warehouseId: "w-10"}, {status: "PACKED", total: 1000000}];
  def longest:
    range(40) as $i | $r.incoming[$i + 1] + {
      orderId: "o-\(1000000 + $i)", placedAt: "2027-04-01T09:\(10 + ($i / 2 | floor)):00Z",
      customerId: "c-7", status: ["DELIVERED", "SHIPPED", "CANCELLED"][$i % 3],
      warehouseId: "w-\(1 + $i % 2)", total: (3000 * (1 + ($i / 6 | floor)))}
      + if $i < 36 then {} else rarities[$i - 36] end;
  def orders: [($r.orders[] | select(.customerId != "c-7")), longest];
tables:
  - create: answer
    items: orders[]
