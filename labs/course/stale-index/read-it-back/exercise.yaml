version: 1
world: ../shop.yaml
explore: {hold: [indexes, replicas]}
defs: |
  def newStatus: drawn("status"; ["PACKED", "SHIPPED", "CANCELLED"]);
  def changed: order("o-100042") | .status = newStatus | .handledBy = "Zoë";
hints:
  - You know the order's id, so you can read it from the table with `get-item`.
  - text: A plain `get-item` can be stale too. It needs one more option.
    check: current-status
  - "Use `--key '{\"orderId\": {\"S\": \"o-100042\"}}' --consistent-read`."
scenarios:
  - name: reading straight after a change
    steps:
      - hold: [indexes, replicas]
      - {call: place, in: ../shop.mjs, as: warehouse, args: '[changed]'}
      - script: answer
        checks:
          - name: current-status
            returns: {rows: '[changed]', id: orderId}
            advice: >-
              The task wants the whole order o-100042, with its latest change. Only a strong read of the table is sure to
              see that change.
          - name: read-budget
            budget: {rcu: 2}
            advice: One read of one item is enough. `get-item` reads one item by its key.
wrong:
  eventual-get: current-status
  two-attributes: current-status
  sleep: current-status
  strong-scan: read-budget
waive:
  every-batch: Batches are taught later, in stale-index/finish-the-batch.
equivalent:
  "script Query(Orders) first-page": The Query names a whole primary key, so it finds one item at most.
