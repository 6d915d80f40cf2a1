version: 1
story: shop
records: [incoming]
sizes: {explore: 20, small: 20, large: 20}
defs: |
  # The first two are the ones on offer, and differ from seed to seed.
  def catalog: [range(200) | "sku-\(100 + (. * 37 + $r.incoming[0].total) % 200)"];
  def newSale: {saleId: "s-\(1000000 + $n * 2654435 % 8999993)", sku: ., quantity: (1 + $n % 3), warehouseId: "w-\(1 + (random * 4 | floor))", soldAt: clock};
  def sold: calls("recordSale") | map(.args[0]);
  def newestFirst: sort_by(.soldAt) | reverse | .[:110];
  # A sale that reaches the table some time after it was made, so sales do not arrive in order. Some tills have the wrong year.
  def lateSale: newSale + {soldAt: ((["1999", null, "2041"][$n % 5] // "2027") + $r.incoming[$n * 37 % 200].placedAt[4:])};
  def extras: {note: "Zoë's \"gift\" #1", discount: 0, insured: false, tags: []};
  # Other products, whose names are nearly that of the first.
  def lookalikes: catalog[0] | .[:-1], . + "1", "x" + ., ascii_upcase;
  def hottest: [frames[-1].heat[] | select(.Index != "").WantedWCU] | max;
  def swollenTotals: items("Totals")[] | select(bytes(.) > 100) | "The total of \(.sku) has grown to \(bytes(.)) bytes";
  def unitsOfEach: sold | unique_by(.saleId) | group_by(.sku) | map({sku: .[0].sku, units: (map(.quantity) | add)});
tables:
  - create: sales.json
  - create: totals.json
  - create: receipts.json
