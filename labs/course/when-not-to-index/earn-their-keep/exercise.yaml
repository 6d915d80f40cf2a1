version: 1
world: ../shop.yaml
needs: [add-index]
defs: |
  # A Scan grows with the table, where a Query for one customer or payment does not.
  def times($caller): if any(requests($caller)[]; .op == "Scan") then scale else 1 end;
  def usage:
    month({fulfil: 1e6, account: (5e6 * times("account")), refunds: (3000 * times("refunds")), finance: scale}; scale);
  def budget: dollars([{name: "budget", writes: 27e6}]) | round;
figures:
  orders: .orders | length
  budget: budget
  cost: dollars(usage) | round
  refundScans: 'dollars([{name: "scans", reads: (3000 * scale * calls("finance")[0].rcu)}]) | round'
hints:
  - For each index, compare its own cost with the cost of the Scans that its readers would need without it.
  - An index costs as much as some tens of Scans a month. Find the indexes that are read less often than that.
  - Add `drop byStatus` and `drop spare`. Three thousand Scans would cost much more than byPayment does.
scenarios:
  - name: a month with the indexes that you kept
    bill: usage[]
    steps:
      - script: answer
      - wait: 1m
      - checks:
          - name: orders-kept
            # The task's own example changes a note.
            state: {what: The table, view: items("Orders"), rows: '.orders | map(del(.note))', id: orderId}
            advice: Delete only indexes. Leave the orders unchanged.
      - {call: count, in: ../shop.mjs, as: account, args: '["customerId", "c-42", "byCustomer"]'}
      - {call: count, in: ../shop.mjs, as: refunds, args: '["paymentRef", .orders[0].paymentRef, "byPayment"]'}
      - {call: count, in: ../shop.mjs, as: finance, args: '["status", "CANCELLED", "byStatus"]'}
      - call: fulfil
        in: ../shop.mjs
        each: .incoming[0]
        checks:
          - name: monthly-bill
            cost: true
            never: |
              usage | select(dollars(.) > budget)
              | "The month costs $\(dollars(.) | ceil); the budget is $\(budget). Reads of the table come to $\(dollars(.[:1] | map({name, reads})) | round)"
                + (.[1:] | map(", \(.name) to $\(dollars([.]) | round)") | add // "")
            advice: >-
              The month must be within the budget. Delete an index if Scans are cheaper for its readers. Keep an index that
              is read thousands of times.
wrong:
  only-the-spare: monthly-bill
  keeps-the-spare: monthly-bill
  drops-the-refunds: monthly-bill
