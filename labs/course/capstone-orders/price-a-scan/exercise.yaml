version: 1
world: world.yaml
figures:
  dear: 'dollars([{name: "scans", writes: (16 * 150 * 30 * 86400)}]) | round'
hints:
  - The cost of an update depends on the size of the whole item.
  - An index is written when any attribute that it projects changes.
  - Round the item up to whole KB. Then count its copies, including the one in the table.
predict:
  question: How many WCU does one such update cost, for the table and its indexes together?
  unit: WCU
  measure: requests | map(.wcu) | add
  reference: (3713 / 1024 | ceil) * 4
  mistakes:
    - {value: 1, why: "The cost of an update depends on the size of the whole item, even if only a few bytes change."}
    - {value: 4, why: "That is only the table. An index that projects ALL also holds `location`, so its entry is written too."}
    - {value: 28, why: An entry costs two writes only when its index key changes. Here the key stays the same.}
scenarios:
  - name: scanning a parcel
    steps:
      - script: scan.sh
