version: 1
world: own-table.yaml
hints:
  - Which attribute does the question give exactly, and which does it take a range of?
  - Key the index by `warehouseId` (HASH) and `placedAt` (RANGE), and add both to `AttributeDefinitions` as type S.
  - "Query with `IndexName` and the key condition `warehouseId = :w AND begins_with(placedAt, :day)`."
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
              Are the index's keys attributes that orders have? Does the key condition cover the day from its first second to its last,
              and no more? Does the index project all that you must return?
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: Only a key condition narrows what is read. Which index keys put one warehouse's day in one stretch?
      - checks:
          - name: table-keys-kept
            never: |
              tables[] | select(.PartitionKey != ["customerId"] or .SortKey != ["timeAndId"])
              | "The table's own keys have changed"
            advice: The account page still needs a customer's orders by time. Put the keys back, and add an index beside them.
wrong:
  no-sort-key: nothing-wasted
  next-midnight: right-orders
  no-total: right-orders
  rekeyed-table: table-keys-kept
waive:
  every-batch: Batches are taught later, in stale-index/own-writes.
