version: 1
world: warehouse.yaml
defs: |
  def placed: {place: (if .aisle then "bin \(.aisle)/\(.shelf)/\(.bin)" else "worker \(.badge)" end), sku};
  def newBin: {warehouseId: "w-1", aisle: "A1", shelf: "S1", bin: "10", sku: "sku-1001"};
  def newWorker: {warehouseId: "w-1", badge: "A10"};
  def beside(key): [group_by(key)[] | (map(select(.bin)) | length) as $binsBesideIt | .[] | select(.badge) | {badge, $binsBesideIt}];
hints:
  - text: Aisle `A10` and badge `A17` also begin with `A1`. The keys must show the difference.
    check: right-bins
  - Begin each key with the kind of item. End each prefix with `#`.
  - >-
    Store `BIN#A1#S1#2` and `WORKER#A17`. Search for
    `{{js:["BIN", ...path].join("#")|py:"#".join(["BIN", *path])}} + "#"`.
scenarios:
  - name: listing bins at each level
    steps:
      - {call: saveBin, each: 'newBin + {sku: "sku-1002"}, newBin + {note: "Damaged"}, newBin'}
      - {call: saveWorker, each: newWorker}
      - call: binsIn
        each: |
          (bins + [newBin]) as $bins
          | {where: "w-1", path: (["A1"], ["A1", "S1"], ["B1"], ["A10", "S2"], ["A"], [])}, {where: "w-10", path: (["7", "top"], [])},
            {where: "W-1", path: ([], ["A1"], ["a1"], ["A1", "s1"], ["A1", "1"], ["A1", "A1"], ["0"], ["WORKER"])},
            {where: "W-1", path: (["zzRefrigeratedGoods1"], [longName(1)], ["A1", longName(1)])}
          | . as {$where, $path}
          | .due = ($bins | map(select(.warehouseId == $where and [.aisle, .shelf][:$path | length] == $path) | placed))
        args: '[.where, .path]'
        checks:
          - name: right-bins
            returns: {view: map(placed), rows: .due, id: place}
            advice: >-
              Return exactly the bins under the path. begins_with compares characters, so your prefix must not match a
              longer name or a worker's key.
          - name: replaced-whole
            never: |
              first(items("Warehouses")[], (calls("binsIn")[].result | arrays[]) | objects | select(.note == "Damaged"))
              | "A bin was saved again without its note, and still has it"
            advice: Saving a bin again must replace the whole item. An update keeps the attributes that it does not name.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: You pay for the items that a filter drops. Use a prefix that matches these bins and nothing else.
          - name: workers-kept
            state:
              what: The table
              view: 'items("Warehouses") | beside(.pk)'
              rows: 'bins + workers + [newBin, newWorker] | beside(.warehouseId)'
              id: badge
            advice: Store each worker, with its badge, under the same pk as the bins of its warehouse.
equivalent:
  "saveBin* lose-attribute note": The task asks only for the aisle, shelf, bin and sku of a bin.
  "save* lose-attribute warehouseId": The pk holds the id of the warehouse too.
wrong:
  open-prefix: right-bins
  filtered: nothing-wasted
  merges: replaced-whole
  no-workers: workers-kept
