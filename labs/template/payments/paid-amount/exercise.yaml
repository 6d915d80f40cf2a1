# yaml-language-server: $schema=../../schema/exercise.json
version: 1
world: ../world.yaml
hints:
  - The function is given the table's whole key.
  - When no item has the key, the reply has no `Item`.
  - "{{js:Send a `GetCommand`, and return `Item?.amount ?? 0`.|py:Call `table.get_item`, and return 0 if the reply has no `Item`.}}"
scenarios:
  - name: looking up amounts
    steps:
      - call: paidAmount
        each: '.payments[:3][].paymentRef, "no-such-payment"'
        checks:
          - name: right-amount
            returns:
              value: '. as $ref | first($r.payments[] | select(.paymentRef == $ref).amount) // 0'
            advice: Return the payment's amount, or 0 if there is no such payment.
          - name: read-budget
            budget: {read: 1}
            advice: Read at most one item. Use the table's key.
equivalent:
  paidAmount Query(Payments) first-page: A Query for a whole key finds at most one item, so one page holds it.
wrong:
  scan: read-budget
  no-default: right-amount
