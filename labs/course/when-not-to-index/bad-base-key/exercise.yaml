version: 1
world: world.yaml
defs: |
  # A later version changes everything that could be mistaken for a part of the key, and drops an attribute.
  def changed: del(.note) + {customerId: "c-new", status: "RETURNED", placedAt: "2026-01-01T00:00:00Z", updatedAt: "2026-01-02T00:00:00Z"};
  # These ids are alike, and their values are easy to lose.
  def odd:
    $r.orders[8] + {total: 0, note: "", lines: [], gift: false, address: " Zoë's \"Yard\" #2\\B\n", extras: {wrap: {price: 2.5}}}
    | .orderId = ("o-1", "o-10", "O-1", "o-01")
    | if .orderId == "O-1" then .coupon = "WINTER" else . end;
  def reworded: .note = "Ring twice" | .lines |= .[1:] | del(.address);
  # Saving the plain order after this one changes nothing but the dropped attribute.
  def annotated: select(.orderId == "o-10") | .coupon = "SPRING";
openAt: '"KeySchema": ['
hints:
  - text: No caller knows the `id`. They all know the `orderId`.
    check: one-item-each
  - text: If the table's key is the value that the callers know, you do not need the index.
    check: write-budget
  - 'Make `orderId` the table''s key, and delete the index. Use {{js:`GetCommand` with `ConsistentRead`|py:`get_item` with `ConsistentRead=True`}}.'
scenarios:
  - name: saving, changing and reading orders
    steps:
      - hold: [indexes, replicas]
      - call: save
        each: '.orders[:8][], (.orders[6:8][] | changed), (.orders[5] | changed, .), (.orders[4] | reworded), (odd | annotated, .)'
        checks:
          - name: write-budget
            budget: {wcu: 1}
            advice: A save may cost 1 WCU. That is enough for only one copy of the order.
          - name: one-item-each
            state: {what: The database, view: '{items: ([tables[].Items] | add)}', value: '{items: 12}'}
            advice: Twelve orders were saved, some of them more than once. A put replaces an item only if the table's key is the same.
      - call: load
        each: '(.orders[6, 6, 7] | changed), .orders[:4][], (.orders[4] | reworded), .orders[5], odd'
        args: "[.orderId]"
        checks:
          - &current-order
            name: current-order
            returns: {value: '{note: null, address: null, coupon: null} + .'}
            advice: Return the order exactly as it was last saved. A save must replace the whole order, and the read must not be stale.
          - name: read-budget
            budget: {read: 1}
            advice: Read the one order by its key.
          - name: own-read
            never: 'first(calls("load")[] | select(.requests == 0 and .error == null)) | "load(\(.args[0] | tojson)) read nothing itself"'
            advice: Each call must send its own read. A read that an earlier call started can be older than the last save.
      - {call: save, args: '[.orders[0] | changed]'}
      - {call: save, as: another server, elsewhere: true, args: '[.orders[0]]'}
      - {call: save, args: '[.orders[0] | changed]'}
      - {call: load, each: '.orders[0] | changed', args: "[.orderId]", checks: [*current-order]}
wrong:
  merges: current-order
  keeps-the-index: write-budget
  eventual-read: current-order
  strong-scan: read-budget
