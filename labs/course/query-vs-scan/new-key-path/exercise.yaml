version: 1
world: own-table.yaml
openAt: '"AttributeDefinitions": ['
hints:
  - You know the exact warehouse. You need a range of times, in order.
  - Use `warehouseId` as the HASH key and `placedAt` as the RANGE key. Add both to `AttributeDefinitions`, with the type S.
  - >-
    {{js:Use `QueryCommand` with `IndexName`, and the key condition
    `warehouseId = :w AND begins_with(placedAt, :day)`.|py:Use `table.query`. In `request`, keep only `IndexName` and a
    `KeyConditionExpression` of `Key("warehouseId").eq(warehouse_id) & Key("placedAt").begins_with(day)`.}}
scenarios:
  - name: listing days at several warehouses
    steps:
      - call: ordersOfDay
        each: |
          (.orders[:2][], first(.orders[] | select(.warehouseId != "w-1")) | [.warehouseId, .placedAt[:10]]),
          ["w-1", "2027-03-31"],
          ["w-1", "2027-03-30"],
          ["w-2", "2020-01-01"],
          (("w-10", "W-1", "St Mary's #2") | [., "2027-03-31"]),
          ["w-1", "2025-12-31"], ["w-1", "2028-02-28"], ["w-1", "2028-02-29"], ["w-1", "2028-03-09"]
        args: .
        checks:
          - name: right-orders
            returns:
              rows: |
                . as [$warehouse, $day]
                | [everyOrder[] | select(.warehouseId == $warehouse and .placedAt[:10] == $day) | {orderId, placedAt, total}]
                | sort_by(.placedAt)
              id: orderId
              order: placedAt
            advice: >-
              Return every order of that warehouse and day, oldest first, with orderId, placedAt and total. Look at the keys of
              the index, at its projection, and at your key condition.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: >-
              Only a key condition makes DynamoDB read fewer items. The keys of your index must choose both the warehouse and the
              day.
      - checks:
          - name: table-keys-kept
            never: |
              tables[] | select(.PartitionKey != ["customerId"] or .SortKey != ["timeAndId"])
              | "The table's own key has changed"
            advice: The shop still needs each customer's orders by time. Keep the table's key, and give the new key to an index.
wrong:
  no-sort-key: nothing-wasted
  next-midnight: right-orders
  no-total: right-orders
  rekeyed-table: table-keys-kept
waive:
  every-batch: Batches are taught later, in stale-index/own-writes.
