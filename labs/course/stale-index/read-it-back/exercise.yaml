version: 1
world: ../shop.yaml
explore: {hold: [indexes, replicas]}
defs: |
  def newStatus: drawn("status"; ["PACKED", "SHIPPED", "CANCELLED"]);
  def changed: order("o-100042") | .status = newStatus | .handledBy = "Zoë";
hints:
  - You know the order's id. Which copy of the data is keyed by that?
  - A plain GetItem is eventually consistent too.
  - Use `get-item` with `--key` and `--consistent-read`.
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
              An index can always be behind, and so can the replica that serves a default read.
              Which read is guaranteed to see the last write, and does it return the whole item?
          - name: read-budget
            budget: {rcu: 2}
            advice: One item is enough, read once. Which operation takes a whole primary key?
wrong:
  eventual-get: current-status
  two-attributes: current-status
  sleep: current-status
  strong-scan: read-budget
waive:
  every-batch: Batches are taught later, in stale-index/own-writes.
equivalent:
  "script Query(Orders) first-page": The Query names a whole primary key, so it finds one item at most.
