version: 1
story: shop
records: [incoming]
sizes: {explore: 20, small: 20, large: 20}
defs: |
  def idOf($i): "o-\(1000000 + $i * 2654435 % 8999993)";
  def newOrder: {orderId: idOf($n), customerId, total, status: "PENDING", placedAt: clock};
  def extras: {note: "Zoë's \"gift\" #1 \\ ", memo: "", discount: 0, insured: false, tags: [], parcel: {kg: 0.25, marks: ["A", "A"]}};
tables:
  - create: orders.json
