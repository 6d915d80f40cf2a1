version: 1
world: world.yaml
defs: |
  # A later version changes everything that could be mistaken for a part of the key, and drops an attribute.
  def changed: del(.note) + {customerId: "c-new", status: "RETURNED", placedAt: "2026-01-01T00:00:00Z", updatedAt: "2026-01-02T00:00:00Z"};
hints:
  - Does any caller ever know the `id`? What do they all know?
  - If the table's key is the one that callers have, the index has nothing left to do.
  - Key the table by `orderId`, delete the index, and use `get` with `ConsistentRead`.
scenarios:
  - name: saving, changing and reading orders
    steps:
      - hold: [indexes, replicas]
      - call: save
        each: '.orders[:8][], (.orders[6:8][] | changed)'
        checks:
          - name: write-budget
            budget: {wcu: 1}
            advice: Every order is written twice, once under a key that nobody asks for. Which copy could go?
          - name: one-item-each
            state: {what: The database, view: '{items: ([tables[].Items] | add)}', value: '{items: 8}'}
            advice: Eight orders were saved, two of them twice. Only the table's own key makes a second put replace the first.
      - call: load
        each: '(.orders[6:8][] | changed), .orders[:6][]'
        args: "[.orderId]"
        checks:
          - &current-order
            name: current-order
            returns: {value: '{note: null} + .'}
            advice: The order was saved a moment ago. Does a save replace all of it? Which read cannot be stale, and what key does it need?
          - name: read-budget
            budget: {read: 1}
            advice: Read the one order by its key.
      - {call: save, args: '[.orders[0] | changed]'}
      - {call: load, each: '.orders[0] | changed', args: "[.orderId]", checks: [*current-order]}
wrong:
  merges: current-order
  keeps-the-index: write-budget
  eventual-read: current-order
  strong-scan: read-budget
