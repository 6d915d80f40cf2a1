version: 1
world: ../shop.yaml
defs: |
  def onIndex($n): [requests[$n].charges[] | select(.index != "").wcu] | add // 0;
figures: {note: onIndex(0), enter: onIndex(1), leave: onIndex(2)}
hints:
  - Count the writes to the table first, and then the writes to the index.
  - For each update, decide whether an index entry is added, changed or deleted.
  - >-
    The table is written three times. The index is not written by the first update. It gains an entry in the second, and
    loses it in the third.
predict:
  question: How many WCU do the three updates cost, for the table and the index together?
  unit: WCU
  measure: requests | map(.wcu) | add
  reference: 3 + 0 + 1 + 1
  mistakes:
    - {value: 3, why: That counts only the table. You also pay for the index entries.}
    - {value: 4, why: "Leaving the index is a write too, because DynamoDB must delete the entry."}
    - {value: 6, why: The order is not in the index before or after the first update. So that update does not write to the index.}
scenarios:
  - name: updating the order three times
    steps:
      - script: three-updates.sh
