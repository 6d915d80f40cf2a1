version: 1
story: shop
records: [orders]
sizes: {explore: 20, small: 20, large: 40}
defs: |
  def grid($warehouseId; $levels): [$levels | combinations] | to_entries
    | map(.value as [$aisle, $shelf, $bin] | {$warehouseId, $aisle, $shelf, $bin, sku: $r.orders[.key % 20].lines[0].sku});
  def longName($ending): "Cold" * 25 + "\($ending)";
  # Names that become equal if they are joined, cut short, folded to one case or read as numbers, and names that look like a type.
  def alike: ["A1/S1/" + ("1", "01", "a", "A"), "a1/S1/1", "A1/s1/1", "A1/1/11", "A1/11/1", "A11/1/1", "A1/A1/A1", "A1/zzz/zzz",
    "0/0/0", "00/0/0", "WORKER/A1/1", "BIN/BIN/1", "zzRefrigeratedGoods" + ("1", "2") + "/S1/1",
    (longName(2, 1) | "\(.)/S1/1", "A1/\(.)/1", "A1/S1/\(.)")]
    | map(split("/") as [$aisle, $shelf, $bin] | {warehouseId: "W-1", $aisle, $shelf, $bin, sku: "sku-1001"});
  # On the large dataset, w-10 has more than 100 bins.
  def bins: grid("w-1"; [["A1", "A10", "A12", "B1"], ["S1", "S11", "S2"], ["1", "2"]])
    + grid("w-10"; [["A1", "7", "z"], ["S1", "2", "top"], [range(if ($r.orders | length) > 20 then 12 else 1 end) | tostring]])
    + alike;
  def workers: [{warehouseId: "w-1", badge: ("A1", "A17", "B4", "Z9")}, {warehouseId: "w-10", badge: ("70", "BIN7")},
    {warehouseId: "W-1", badge: ("BIN", "b7", "B7", "7", "007")}];
tables:
  - create: warehouses.json
setup:
  - {call: saveBin, each: 'bins[]'}
  - {call: saveWorker, each: 'workers[]'}
