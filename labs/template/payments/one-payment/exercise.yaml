# yaml-language-server: $schema=../../schema/exercise.json
version: 1
world: ../world.yaml
defs: |
  def wanted: drawn("payment"; $r.payments);
figures:
  ref: paymentOf("o-100042").paymentRef
hints:
  - Which attribute is the table's key?
  - One operation fetches a single item by its whole key.
  - Use `get-item` with a `--key` that holds `paymentRef`.
scenarios:
  - name: fetching one payment
    steps:
      - script: answer
        env: '{REF: wanted.paymentRef}'
        checks:
          - name: right-payment
            returns: {rows: '[wanted | {paymentRef, amount}]', id: paymentRef}
            advice: Does your last command return the payment in $REF, with its amount?
          - name: read-budget
            budget: {read: 1}
            advice: A filter runs after the read. Which operation goes straight to one key?
equivalent: # the mutants of `ddblab verify --mutants` that are still right, and why
  script Query(Payments) first-page: A Query for a whole key finds at most one item, so one page holds it.
wrong:
  scan: read-budget
  no-amount: right-payment
