version: 1
world: ../shop.yaml
hints:
  - The starter returns the right orders. Look at how many items it reads to do so.
  - Use `query` in place of `scan`. A Query needs a key condition.
  - Change `scan` to `query`, and `--filter-expression` to `--key-condition-expression`.
scenarios:
  - name: reading the orders of c-42
    steps:
      - script: answer
        checks:
          - name: right-orders
            returns: {rows: ordersOf("c-42"), id: orderId}
            advice: Do your commands return all the items of c-42, whole, without --limit, --max-items or --select COUNT?
          - name: read-budget
            budget: {rcu: 5}
            advice: >-
              A filter runs after the read, and every command in your answer counts. Which key
              already groups a customer's orders?
wrong:
  slim-scan: read-budget
  one-page: right-orders
  ids-only: right-orders
  max-items: right-orders
waive:
  every-page: Pages are taught later in this lab, in every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
equivalent:
  "script Query(Orders) eventual-read": Nothing changes the table, so no read is stale.
  "script Query(Orders) shrink-limit": With --page-size, the CLI gets the same rows from smaller pages.
  "script Query(Orders) flip-order": The task asks for no order.
