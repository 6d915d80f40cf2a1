version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 1000, small: 40, large: 100}
defs: |
  # c-7 has as many orders as a customer may, in every mix of status, warehouse and total.
  def longest:
    range(40) as $i | $r.incoming[$i + 1] + {
      customerId: "c-7", status: ["DELIVERED", "SHIPPED", "CANCELLED"][$i % 3],
      warehouseId: "w-\(1 + $i % 2)", total: (3000 * (1 + ($i / 6 | floor)))};
  def orders: [($r.orders[] | select(.customerId != "c-7")), longest];
tables:
  - create: answer
    items: orders[]
