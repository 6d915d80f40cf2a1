version: 1
world: two-sizes.yaml
defs: |
  def rcu($op; $table): requests | map(select(.op == $op and .table == $table).rcu) | add;
  def growth($op): rcu($op; "Orders") / rcu($op; "OrdersAtLaunch") | if . > 8 then "tenfold" elif . == 1 then "same" else "more" end;
figures:
  few: .orders | length / 10
  many: .orders | length
  mine: mine | length
  scanFew: rcu("Scan"; "OrdersAtLaunch")
  scanMany: rcu("Scan"; "Orders")
  queryFew: rcu("Query"; "OrdersAtLaunch")
  queryMany: rcu("Query"; "Orders")
hints:
  - Think about how many items each operation must read.
  - A Query reads one item collection. The collection of c-42 is the same in both tables.
  - A Scan reads every item, and the big table has ten times as many.
predict:
  question: What do the Scan and the Query cost in the big table, compared with the small one?
  measure: growth("Scan") + "-" + growth("Query")
  reference: '"tenfold-same"'
  choices:
    - value: same-same
      text: Both cost the same in the two tables
      why: The result is the same, but you pay for what is read. A Scan reads the whole table.
    - value: tenfold-more
      text: The Scan costs about ten times as much, the Query a little more
      why: You do not pay for finding the item collection. You pay only for the items that the Query reads.
    - value: tenfold-same
      text: The Scan costs about ten times as much, the Query the same
    - value: tenfold-tenfold
      text: Both cost about ten times as much
      why: A Query does not read the items of other customers, so their number does not matter.
scenarios:
  - name: reading from both tables
    steps:
      - script: compare.sh
