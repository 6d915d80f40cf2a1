version: 1
world: ../cases.yaml
defs: |
  def wcu: requests | map(.wcu) | add;
  def erasing($millions): $millions * wcu * prices.millionWrites;
  def byCost($millions): if erasing($millions) < 25 then "shared" else "own" end;
figures:
  write: prices.millionWrites | tostring
  inquiry: erasing(32)
  port: erasing(12)
hints:
  - text: Run the delete, and read its cost. The table is not the only place that loses the case.
    check: measured
  - Multiply the millions of cases by the WCU for one case, and by the price. Then look for needs that only a separate table can meet.
  - >-
    One case costs 2 WCU. Two of the four need their own table. For one, the reason is the cost of deleting. For the other,
    it is a setting.
scenarios:
  - name: erasing one case
    steps:
      - script: erase.sh
        checks:
          - name: measured
            never: 'misstated("decision.yaml"; {wcuPerCase: wcu, dollarsToEraseInquiry: erasing(32), dollarsToErasePort: erasing(12)})[]'
            advice: >-
              A delete costs WCU in the table and in each index that holds the item. Multiply that by the millions of cases
              and by the price.
          - name: cost-of-leaving
            never: 'misstated("decision.yaml"; {inquiry: byCost(32), councils: byCost(0.005)})[]'
            advice: Compare the cost of deleting one such tenant with $25. Write shared or own.
          - name: table-wide-setting
            never: 'misstated("decision.yaml"; {police: "own"})[]'
            advice: A table has only one encryption key. Write shared or own.
          - name: isolation-alone
            never: 'misstated("decision.yaml"; {port: byCost(12)})[]'
            advice: >-
              Code and IAM can keep tenants separate inside one table. Check whether this tenant needs more than that. Write
              shared or own.
wrong:
  forgets-the-index: measured
  all-shared: cost-of-leaving
  size-alone: table-wide-setting
  isolation-needs-a-table: isolation-alone
