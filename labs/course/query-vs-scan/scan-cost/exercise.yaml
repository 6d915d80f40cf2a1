version: 1
world: ../shop.yaml
defs: |
  def kb: map(bytes(asItem)) | add / 1024;
figures:
  tableKB: .orders | kb | round
  mineKB: ordersOf("c-42") | kb | ceil
  rcu: requests | map(.rcu) | add
hints:
  - DynamoDB reads the items first. The filter runs after that.
  - You pay for what is read, and a Scan reads the whole table.
  - Divide {{tableKB}} KB by 4 KB. Then multiply by 0.5.
predict:
  question: About how many RCU will this Scan cost?
  unit: RCU
  within: 0.1
  measure: requests | map(.rcu) | add
  reference: .orders | kb / 4 | ceil / 2
  mistakes:
    - value: ordersOf("c-42") | kb / 4 | ceil / 2
      why: That is the cost of the items that are returned. The filter runs after the read, so you pay for the whole table.
    - value: ordersOf("c-42") | length / 2
      why: That is 0.5 RCU for each order that is returned. You pay for the size of all the items that are read.
    - value: .orders | kb / 4 | ceil
      why: That is 1 RCU for each 4 KB. A normal read costs half of that.
    - value: .orders | length / 2
      why: That rounds up each item to 4 KB. A Scan adds up the sizes first, and then rounds up the total.
scenarios:
  - name: scanning with a filter
    steps:
      - script: scan.sh
