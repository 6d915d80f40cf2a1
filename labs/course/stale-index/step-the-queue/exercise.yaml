version: 1
world: ../shop.yaml
explore:
  hold: [indexes]
  steps:
    - &changes {call: place, in: ../shop.mjs, as: customer, each: changes}
defs: |
  def placed($n): {orderId: "o-\($n)", customerId: "c-new", placedAt: "2027-04-15T08:0\($n):00Z", status: "PENDING"};
  def paid: placed(1) | .status = "PAID";
  def changes: placed(1), placed(2), paid;
hints:
  - text: Running the Query again does not move the queue. You have to move it.
    check: index-caught-up
  - text: Three changes are waiting. Each Ctrl+X or `lab step` lets one of them through.
    check: index-caught-up
  - Run `lab step` three times. Then run the Query, and check it.
scenarios:
  - name: moving the queue, then querying
    steps:
      - hold: [indexes]
      - *changes
      - script: answer
        movesQueue: true
        checks:
          - name: nothing-written
            never: first(requests[] | select(.as != "customer" and .wcu > 0)) | "Your answer wrote to the table, with \(.op)"
            advice: The table is right already. Only move the queue, and query the index.
          - name: from-the-index
            never: requests[-1] | select(.index != "byCustomer") | "Your last read was not of the index"
            advice: End with the Query of the index byCustomer.
          - name: index-caught-up
            returns: {rows: '[paid, placed(2)]', id: orderId}
            advice: All three changes must reach the index. Each Ctrl+X or `lab step` lets one through. Then run the Query for c-new again.
wrong:
  two-steps: index-caught-up
  steps-too-late: index-caught-up
  sleep: index-caught-up
  reads-the-table: from-the-index
  writes-again: nothing-written
equivalent:
  "script Query(byCustomer) first-page": The customer has two orders, which always fit in one page.
