version: 1
world: ../empty.yaml
hints:
  - Count the entries that `GSI1` needs for this order.
  - Each entry needs an item of its own in the table.
  - There are four items. Each is written to the table and to the index.
predict:
  question: How many WCU does storing the order cost, table and index together?
  unit: WCU
  measure: requests | map(.wcu) | add
  reference: 4 * 2
  mistakes:
    - {value: "2", why: "One item has one entry, which serves one lookup. The other three lookups need items too."}
    - {value: "5", why: "That is one item with four entries, which needs four indexes. With one index, each entry needs its own item."}
    - {value: "4", why: That counts only the table. Each item also has an entry in the index.}
scenarios:
  - name: storing one order for four lookups
    steps:
      - script: try.sh
