version: 1
world: world.yaml
figures: {read: 'calls("lastTen")[0].rcu', write: 'calls("save")[0].wcu'}
hints:
  - Which of the page's four attributes does the index lack?
  - ALL ends the fetches, but then each entry is as large as the order.
  - 'Use `"ProjectionType": "INCLUDE", "NonKeyAttributes": ["status", "total"]`.'
scenarios:
  - name: placing an order and listing it
    steps:
      - checks:
          - name: same-keys
            never: |
              tables[] | select(.Name == "Orders")
              | (.PartitionKey + .SortKey | select(. != ["customerId", "orderId"]) | "The table is keyed by \(join(" and "))"),
                (.Indexes[]? | select(.Name == "localByDate" and .SortKey != ["placedAt"]) | "localByDate does not sort by placedAt")
            advice: Keep the keys of the table and of localByDate as they were. What else can you choose about an index?
      - hold: [indexes, replicas]
      - call: save
        in: ../shop.mjs
        each: .incoming[0] | scanned
        checks:
          - name: write-budget
            budget: {wcu: 4}
            advice: The order takes 3 WCU, which leaves one for its entry. Does the index need the receipt?
      - call: lastTen
        in: ../shop.mjs
        args: '["Orders", "localByDate"]'
        checks:
          - name: right-page
            returns:
              rows: '.orders + .incoming[:1] | map(select(.customerId == "c-42") | {orderId, placedAt, status, total}) | sort_by(.placedAt) | reverse'
              id: orderId
              order: placedAt
              first: 10
            advice: Keep the keys of the table and of localByDate as they were.
          - name: read-budget
            budget: {rcu: 2}
            advice: One attribute that is missing means a fetch of every order, and a large one makes every entry dear. What does the page show?
wrong:
  everything: write-budget
  only-total: read-budget
  made-global: runs
  other-table-key: same-keys
