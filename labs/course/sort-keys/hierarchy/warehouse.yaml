version: 1
story: shop
records: [orders]
sizes: {explore: 20, small: 20, large: 40}
defs: |
  def grid($warehouseId; $levels): [$levels | combinations] | to_entries
    | map(.value as [$aisle, $shelf, $bin] | {$warehouseId, $aisle, $shelf, $bin, sku: $r.orders[.key % 20].lines[0].sku});
  # On the large dataset, w-10 has more than 100 bins.
  def bins: grid("w-1"; [["A1", "A10", "A12", "B1"], ["S1", "S11", "S2"], ["1", "2"]])
    + grid("w-10"; [["A1", "7", "z"], ["S1", "2", "top"], [range(if ($r.orders | length) > 20 then 12 else 1 end) | tostring]]);
  def workers: [{warehouseId: "w-1", badge: ("A1", "A17", "B4", "Z9")}, {warehouseId: "w-10", badge: ("70", "BIN7")}];
tables:
  - create: warehouses.json
setup:
  - {call: saveBin, each: 'bins[]'}
  - {call: saveWorker, each: 'workers[]'}
