version: 1
world: busy.yaml
figures:
  orders: .orders | length
  escalated: escalated | length
  scan: .orders | map(bytes(.)) | add / 4096 / 2 | round
  index: requests | map(.rcu) | add
hints:
  - Which copy of the data holds the escalated orders and nothing else?
  - Name the index with `--index-name escalated`. You no longer need a filter.
  - Query it with the key condition `team = :t`, or simply scan it.
scenarios:
  - name: listing the escalated orders
    steps:
      - script: answer
        checks:
          - name: right-orders
            returns: {rows: escalated, id: orderId}
            advice: Do your commands return the whole items, all of them, without --limit, --max-items or --select COUNT?
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: A filter runs after the read, and every command in your answer counts. Where are the escalated orders already kept apart?
wrong:
  better-filter: nothing-wasted
  first-hundred: right-orders
  ids-only: right-orders
