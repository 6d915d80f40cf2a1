# yaml-language-server: $schema=../../schema/exercise.json
version: 1
world: ../world.yaml
defs: |
  def wanted: drawn("payment"; $r.payments);
figures:
  ref: paymentOf("o-100042").paymentRef
hints:
  - The table's key is `paymentRef`.
  - One operation reads a single item by its whole key.
  - Use `get-item` with a `--key` that holds `paymentRef`.
scenarios:
  - name: fetching one payment
    steps:
      - script: answer
        env: '{REF: wanted.paymentRef}'
        checks:
          - name: right-payment
            returns: {rows: '[wanted | {paymentRef, amount}]', id: paymentRef}
            advice: Return the payment whose paymentRef is in $REF, with its amount.
          - name: read-budget
            budget: {read: 1}
            advice: Read only one item. Use the key, because a filter runs after the read.
equivalent: # the mutants of `ddblab verify --mutants` that are still right, and why
  script Query(Payments) first-page: A Query for a whole key finds at most one item, so one page holds it.
wrong:
  scan: read-budget
  no-amount: right-payment
