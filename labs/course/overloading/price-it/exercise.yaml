version: 1
world: both.yaml
defs: |
  def usage($table): [requests[].charges[] | select(.table == $table)] | group_by(.index)
    | map({name: ([$table, .[0].index | select(. != "")] | join(" ")), writes: (map(.wcu) | add / 3 * 1e8)});
  def priced($units): $units * 100 * prices.millionWrites;
figures: {shared: dollars(usage("Shop")) | round}
hints:
  - Count the indexes of `Separate` that hold one customer.
  - An index costs nothing for an item that does not have its keys.
  - In both designs, an item needs one table write and one index write.
predict:
  question: What do the month's writes cost in Separate?
  unit: dollars
  within: 0.02
  measure: dollars(usage("Separate")) | round
  reference: priced(2)
  mistakes:
    - {value: priced(4), why: That puts every item into all three indexes. Each item has the keys of only one.}
    - {value: priced(6), why: "With on-demand capacity, you pay for the entries that are written. The number of indexes does not matter."}
    - {value: priced(1), why: That is only the table. Each item is also written to one index.}
scenarios:
  - name: the same items in both designs
    steps:
      - script: try.sh
    bill: usage("Shop")[], usage("Separate")[]
