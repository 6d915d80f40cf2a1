version: 1
world: month-ends.yaml
hints:
  - The key condition is already right. Only the direction is missing.
  - text: Use the option that is like `ORDER BY timeAndId DESC`.
    check: march-newest-first
  - Type `--no-scan-index-forward` in place of the blank.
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
              The task asks for all the orders of c-42 from March 2027, with all their attributes. DynamoDB itself must send the
              newest one first.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: Only the key condition makes DynamoDB read fewer items. Test both customerId and timeAndId there.
wrong:
  filter-for-month: nothing-wasted
  filters-the-key: runs
  two-conditions: runs
  first-hundred: march-newest-first
  oldest-first: march-newest-first
  misses-last-day: march-newest-first
  misses-last-second: march-newest-first
waive:
  every-page: Pages are taught later in this lab, in every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
