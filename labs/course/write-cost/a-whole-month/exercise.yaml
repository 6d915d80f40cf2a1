version: 1
world: world.yaml
defs: |
  def example: {
    inserts: 5e7, itemBytes: 2900, entryBytes: [2900, 120], gets: 4e8,
    tableGB: 500, indexGB: 520, streamReads: 2e7, regions: 2
  };
  def workload($n): $r.orders[$n].total as $t | {
    inserts: (1e6 * (5 + $t % 40) + 345678), itemBytes: [700, 4500, 1024, 4096, 8193][$n],
    entryBytes: [[], [4500, 1100, 90], [300], [1024], [1025, 1, 2048, 60, 60, 8193]][$n],
    gets: (1e7 * (3 + $t % 30) + 654321), tableGB: (100.5 + $t % 400), indexGB: ($n * (40.25 + $t % 90)),
    streamReads: (1e6 * (4 + $t % 9) + 456789), regions: [2, 3, 1, 2, 5][$n]
  };
  def extremes: example
    | . + {inserts: 0, gets: 0, tableGB: 0, indexGB: 0, streamReads: 0},
      . + {inserts: 40000, itemBytes: 1025, entryBytes: [1], gets: 900000, tableGB: 0.4, indexGB: 0.3, streamReads: 300000},
      . + {itemBytes: 4097, entryBytes: [1023, 2049]},
      . + {inserts: 5000000001, itemBytes: 409600, entryBytes: [range(20) | 1000 * . + 24], gets: 90000000001,
        tableGB: 2500000, indexGB: 3100000, streamReads: 7e9, regions: 12};
  def priceNames: {
    writes: "millionWrites", reads: "millionReads", storage: "storageGBMonth", streams: "millionStreamReads", backup: "pitrGBMonth"
  };
  # Prices differ by Region, so every call but the first gets a list of its own.
  def pricesFor($n): reduce ([priceNames[]] | to_entries[]) as {$key, $value} (prices; .[$value] *= 1 + $n * ($key + 1) / 4);
  def lines: [
    {name: "writes", writes: (.inserts * .regions * ([.itemBytes, .entryBytes[] | . / 1024 | ceil] | add))},
    {name: "reads", reads: (.gets * (.itemBytes / 4096 | ceil) / 2)},
    {name: "storage", gb: ((.tableGB + .indexGB) * .regions)},
    {name: "streams", streamReads},
    {name: "backup", pitrGB: .tableGB}
  ];
  def due($name): dollars(lines | map(select(.name == $name)));
  def off($name; $inputs):
    priceNames[$name] as $price
    | first(calls[] | ((.subject | due($name)) * .args[1][$price] / prices[$price]) as $due | (.result[$name]? // null) as $got
      | select(($got | type) != "number" or ($got - $due | fabs | isnan or . > 0.01))
      | "For \(.subject | with_entries(select(IN(.key; $inputs[]))) | tojson) and a \($price) of \(.args[1][$price] * 1e6 | round / 1e6), "
        + "`\($name)` should be \($due * 100 | round / 100), and you gave \($got | tojson)");
figures:
  writes: example | due("writes") | round
  reads: example | due("reads") | round
  storage: example | due("storage") | round
  streams: example | due("streams") | round
  backup: example | due("backup") | round
hints:
  - For each of the five costs, decide whether the indexes add to it, and whether the Regions multiply it.
  - Round up the item and each entry separately, with `{{js:Math.ceil|py:ceil}}`. Round a read up to 4 KB, and then take half.
  - Writes and storage include the indexes, and are multiplied by `regions`. Reads, streams and backup are not.
scenarios:
  - name: pricing ten workloads
    # The picture shows the answer's own dollars, so each line's usage is scaled to match.
    bill: |
      calls[0].result as $said | example | lines[]
      | .name as $name | ((($said[$name]? | numbers | select(0 < . and . < 1e15)) // 0) / dollars([.])) as $share
      | (.[] | numbers) *= $share
    steps:
      - call: monthlyBill
        each: example, workload(range(5)), extremes
        args: "[., pricesFor($n)]"
        checks:
          - name: writes
            never: off("writes"; ["inserts", "itemBytes", "entryBytes", "regions"])
            advice: Round up the item and each entry separately, to 1,024 bytes. Every Region writes them all.
          - name: reads
            never: off("reads"; ["gets", "itemBytes", "regions"])
            advice: An eventually consistent read costs half a unit for each 4,096 bytes, rounded up. It happens in one Region.
          - name: storage
            never: off("storage"; ["tableGB", "indexGB", "regions"])
            advice: Every Region stores the table and its indexes.
          - name: streams
            never: off("streams"; ["streamReads", "regions"])
            advice: The price is for a million GetRecords calls. streamReads already counts the calls of all Regions.
          - name: backup
            never: off("backup"; ["tableGB", "indexGB", "regions"])
            advice: Recovery is on in one Region, and GSIs do not count towards its size.
wrong:
  rounds-once: writes
  one-region: storage
  backs-up-indexes: backup
  reads-everywhere: reads
  remembers-the-prices: writes
