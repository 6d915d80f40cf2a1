version: 1
world: statuses.yaml
hints:
  - text: The first blank is in the filter. The second blank is the real name of the attribute.
    check: right-orders
  - text: The filter uses `#s` in place of the attribute's name. The next line says which name that is.
    check: right-orders
  - The two blanks are `#s` and `status`.
scenarios:
  - name: reading the delivered orders of c-42
    steps:
      - script: answer
        checks:
          - name: right-orders
            returns: {rows: 'mine | map(select(.status == "DELIVERED"))', id: orderId}
            advice: The task asks for every order of c-42 whose status is DELIVERED, with all its attributes.
          - name: own-items-only
            budget: {read: mine | length}
            advice: Read only the orders of c-42. Use a Query, with customerId in its key condition.
wrong:
  bare-name: runs
  no-filter: right-orders
  first-hundred: right-orders
  by-scan: own-items-only
waive:
  every-page: Pages are taught later in this lab, in every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
