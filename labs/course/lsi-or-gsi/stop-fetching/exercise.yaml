version: 1
world: world.yaml
figures: {read: 'calls("lastTen")[0].rcu', write: 'calls("save")[0].wcu'}
openAt: '"ProjectionType": "'
hints:
  - text: The page shows four attributes. Find the ones that the index does not hold.
    check: read-budget
  - With `ALL` there are no fetches, but each entry is as large as the order.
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
            advice: Keep the keys of the table and of localByDate as they were. Change only the projection.
      - hold: [indexes, replicas]
      - call: save
        in: ../shop.mjs
        each: .incoming[0] | scanned
        checks:
          - name: write-budget
            budget: {wcu: 4}
            advice: Placing an order may cost 4 WCU. The order itself takes 3, so its index entry must be under 1 KB.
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
            advice: The page may cost 2 RCU. The index must hold every attribute that the page shows, and its entries must be small.
wrong:
  everything: write-budget
  only-total: read-budget
  made-global: runs
  other-table-key: same-keys
