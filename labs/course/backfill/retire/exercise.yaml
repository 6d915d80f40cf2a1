version: 1
world: world.yaml
needs: [add-index]
defs: |
  def remaining: [tables[].Indexes[]?.Name];
explore:
  steps:
    - together: &day
        - {call: save, in: ../shop.mjs, as: checkout, each: '.incoming[:20][] | {orderId: "\(.orderId)-\(clock[8:10])", warehouseId, status, placedAt}'}
        - {call: read, in: ../shop.mjs, as: screens, each: 'range(20)', args: '["byQueue", "queueKey", "w-1#PAID"]'}
    - wait: 17h
    - {call: read, in: ../shop.mjs, as: stock report, args: '["byWarehouse", "warehouseId", "w-1"]'}
    - wait: 7h
    - together: *day
    - wait: 24h
    - together: *day
hints:
  - Every index uses write capacity. Look for the ones that also have ConsumedReadCapacityUnits.
  - One old index was read once, at night. Try `lab log report`. You can delete the other two, one after the other.
  - Delete byStatus. Loop with `sleep 10` while `describe-table` shows `DELETING`. Then delete byStatusDate.
scenarios:
  - name: retiring the unread indexes
    steps:
      - script: answer
      - wait: 10m
        checks:
          - name: readers-kept
            never: '(["byQueue", "byWarehouse"] - remaining)[] | "\(.) is gone, and it had a reader"'
            advice: Keep every index that was read at any time in the two days. A job that runs rarely is easy to miss.
          - name: unread-gone
            never: '(remaining - ["byQueue", "byWarehouse"])[] | "\(.) is still there, and nobody reads it"'
            advice: >-
              Delete every index that nobody reads. Send one deletion in each update-table, and wait until that index is
              gone before the next.
wrong:
  all-three: readers-kept
  no-wait: unread-gone
