version: 1
world: bulk.yaml
hints:
  - Log `page.LastEvaluatedKey` and check your answer. For which customer is it set?
  - Repeat the Query with `ExclusiveStartKey` set to the last reply's `LastEvaluatedKey`, until that is missing.
  - "Import `paginateQuery`, then write `for await (const page of paginateQuery({ client: db }, input)) { ... }`."
scenarios:
  - name: totalling several customers
    steps:
      - call: totalSpent
        each: |
          "c-42", "c-7", "c-9", "c-nobody", "C-42", "c-9 O'Neil #2", "c-42"
        checks:
          - name: right-total
            returns: {value: ordersOf(.) | map(.total) | add // 0}
            advice: One request reads at most 1 MB. Does each call start from 0, await each page, and go on for as long as the reply has a LastEvaluatedKey?
          - name: own-items-only
            budget: {read: ordersOf(.) | length}
            advice: Only that customer's items need reading, once each. Which operation reads one item collection?
wrong:
  bigger-limit: right-total
  two-pages: right-total
  hundred-pages: every-page
  paged-scan: own-items-only
waive:
  every-batch: Batches are taught later, in stale-index/own-writes.
