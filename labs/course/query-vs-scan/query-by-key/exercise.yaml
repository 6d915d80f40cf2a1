version: 1
world: ../shop.yaml
hints:
  - The first blank is the operation. The second blank is the customer's id.
  - A Scan reads the whole table. A Query reads one item collection.
  - The two blanks are `query` and `c-42`.
scenarios:
  - name: reading the orders of c-42
    steps:
      - script: answer
        checks:
          - name: right-orders
            returns: {rows: ordersOf("c-42"), id: orderId}
            advice: The task asks for all the orders of c-42, with all their attributes.
          - name: read-budget
            budget: {rcu: 5}
            advice: >-
              Read only the orders of c-42. A Query does that, with customerId in its key condition.
              The cost of all the commands in your answer is added up.
  - name: reading them after c-42 makes 100 more orders
    steps:
      - script: more-orders.sh
      - script: answer
        checks:
          - name: long-list
            returns: {rows: 'ordersOf("c-42") + [{orderId: "o-\(range(101; 201))"}]', id: orderId}
            advice: In this check, c-42 has over 100 orders. Your command must return all of them, however many there are.
wrong:
  slim-scan: read-budget
  one-page: long-list
  ids-only: right-orders
  max-items: right-orders
  first-fifty: long-list
waive:
  every-page: Pages are taught later in this lab, in every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
equivalent:
  "script Query(Orders) eventual-read": Nothing changes the table during the read, so no read is stale.
  "script Query(Orders) shrink-limit": With --page-size, the CLI gets the same rows from smaller pages.
  "script Query(Orders) flip-order": The task asks for no order.
