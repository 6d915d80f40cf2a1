version: 1
world: ../products.yaml
hints:
  - A write is counted in steps of 1 KB.
  - Round 2.5 KB up to a whole number of KB.
  - 2.5 KB counts as 3 KB, and each KB costs 1 WCU.
predict:
  question: How many WCU does it cost to write this item of 2.5 KB?
  unit: WCU
  measure: requests | map(.wcu) | add
  reference: 2.5 | ceil
  mistakes:
    - {value: 2.5, why: DynamoDB rounds the size up to a whole KB first.}
    - {value: 2, why: "DynamoDB rounds up, not down. The last 0.5 KB counts as a whole KB."}
    - {value: 1, why: That is the cost of an item of up to 1 KB. A bigger item costs more.}
    - {value: 0.5, why: That is the cost of reading the item. A write is counted in steps of 1 KB.}
scenarios:
  - name: writing the item, then reading it
    steps:
      - script: put-and-get.sh
