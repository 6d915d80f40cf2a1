version: 1
world: month-ends.yaml
hints:
  - What do the sort keys of all March orders have in common?
  - Join two tests with AND in the key condition, and reverse the direction with a flag.
  - Use `customerId = :c AND begins_with(timeAndId, :month)` with `2027-03`, and `--no-scan-index-forward`.
scenarios:
  - name: reading March
    steps:
      - script: answer
        checks:
          - name: march-newest-first
            returns:
              rows: everyOrder | map(select(.customerId == "c-42" and .placedAt[:7] == "2027-03")) | sort_by(.placedAt) | reverse
              id: orderId
              order: placedAt
            advice: >-
              Keys compare as text, so a key sorts after any shorter text that it begins with. DynamoDB
              must do the ordering itself, and send whole items, with no --limit. Which stretch of keys is all of March,
              and which way is it read?
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: A filter throws away items that you have already paid for. Can the sort key select the month?
wrong:
  filter-for-month: nothing-wasted
  filters-the-key: runs
  two-conditions: runs
  first-hundred: march-newest-first
  oldest-first: march-newest-first
  misses-last-day: march-newest-first
  misses-last-second: march-newest-first
waive:
  every-batch: Batches are taught later, in stale-index/own-writes.
