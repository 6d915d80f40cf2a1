version: 1
world: orders.yaml
hints:
  - The primary key has two attributes, and GetItem needs a value for each.
  - text: The first blank is the customer's id. The other two are the sort key's name and its value.
    check: right-order
  - The three blanks are `c-2`, `orderDate` and `2027-03-05`.
scenarios:
  - name: getting one order
    steps:
      - script: answer
        checks:
          - name: right-order
            returns: {rows: 'orders | map(select(.customerId == "c-2" and .orderDate == "2027-03-05"))', id: orderDate}
            advice: The task asks for one whole order. Its customerId is c-2, and its orderDate is 2027-03-05.
          - name: one-item-read
            budget: {read: 1}
            advice: Read only one item. Use get-item, and give it both parts of the primary key.
wrong:
  half-a-key: runs
  another-customer: right-order
  by-title: one-item-read
waive:
  every-page: Pages are taught later, in query-vs-scan/every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
