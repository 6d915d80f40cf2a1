version: 1
world: bulk.yaml
hints:
  - text: Run `call totalSpent c-7` in the console. It sends only one request, but `c-7` has over 2 MB of orders.
    check: right-total
  - >-
    Put the lines under the TODO inside the lesson's {{js:`do ... while`|py:`while True`}} loop.
    Keep {{js:`let sum = 0`|py:`total = 0`}} above the loop.
  - >-
    {{js:Send `{ ...input, ExclusiveStartKey: startKey }`. At the end of the loop, set
    `startKey = page.LastEvaluatedKey`.|py:At the end of the loop, `break` if the page has no `LastEvaluatedKey`. Otherwise set
    `request["ExclusiveStartKey"] = page["LastEvaluatedKey"]`. Put `return total` after the loop.}}
scenarios:
  - name: totalling several customers
    steps:
      - call: totalSpent
        each: |
          "c-42", "c-7", "c-9", "c-nobody", "C-42", "c-9 O'Neil #2", "c-42"
        checks:
          - name: right-total
            returns: {value: ordersOf(.) | map(.total) | add // 0}
            advice: >-
              Each call must start from 0 and add the total of every order. Keep reading pages until a reply has no
              LastEvaluatedKey.
          - name: own-items-only
            budget: {read: ordersOf(.) | length}
            advice: >-
              Read only that customer's items, and read each item once. Use a Query, and start each page where the last one
              ended.
wrong:
  bigger-limit: right-total
  two-pages: right-total
  hundred-pages: every-page
  paged-scan: own-items-only
waive:
  every-batch: Batches are taught later, in stale-index/own-writes.
