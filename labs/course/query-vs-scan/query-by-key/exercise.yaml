version: 1
world: ../shop.yaml
hints:
  - {text: "The first blank is the operation. The second blank is the customer's id.", check: right-orders}
  - {text: "A Scan reads the whole table. A Query reads one item collection.", check: read-budget}
  - The two blanks are `query` and `c-42`.
scenarios:
  - name: reading the orders of c-42
    steps:
      - script: answer
        checks:
          - name: right-orders
            returns: {rows: ordersOf("c-42"), id: orderId}
            advice: The task asks for all the orders of c-42, however many there are, with all their attributes.
          - name: read-budget
            budget: {rcu: rcuAllowed}
            advice: >-
              Read only the orders of c-42. A Query does that, with customerId in its key condition.
              The cost of all the commands in your answer is added up.
wrong:
  slim-scan: read-budget
  by-scan: read-budget
  one-page: right-orders
  ids-only: right-orders
  max-items: right-orders
  first-fifty: right-orders
waive:
  every-page: Pages are taught later in this lab, in every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
equivalent:
  "script Query(Orders) eventual-read": Nothing changes the table during the read, so no read is stale.
  "script Query(Orders) shrink-limit": With --page-size, the CLI gets the same rows from smaller pages.
  "script Query(Orders) flip-order": The task asks for no order.
