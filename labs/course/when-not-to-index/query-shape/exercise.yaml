version: 1
world: world.yaml
needs: [add-index]
defs: |
  def flag: {"true": true, "yes": true, "false": false, "no": false}[tostring | ascii_downcase];
  def shape:
    (answer("shape.yaml") | objects // {}) | {
      equals, orderBy, limit, descending: (.descending | flag), mayLag: (.mayLag | flag),
      shows: ([.shows | .. | strings | splits("[, ]+") | select(. != "")] | unique)
    };
  def attributes: $r.orders[0] | keys;
  def gaps:
    shape | (to_entries[] | select(.value == null or .value == []) | "`\(.key)` is not filled in as its comment asks"),
    ([.equals, .orderBy | values] + .shows - attributes | .[] | "An order has no attribute \(tojson)"),
    (.limit | values | select(type != "number" or . < 1 or . != floor) | "`limit` is not a whole number above 0"),
    (.orderBy | select(IN("warehouseId", "lines", "escalation")) | "The rows cannot be sorted by \(.)");
  def wrong($right): misstated("shape.yaml"; $right)[];
  def buildable: select([gaps, wrong({equals: "warehouseId", mayLag: true})] == []) | shape;
hints:
  - "`equals` is the value that the screen knows before it asks. `orderBy` decides which rows come first."
  - text: Put in `shows` only what a row displays. The index always holds the keys.
    check: only-what-shows
  - The screen asks for one `warehouseId`, sorted by `total` descending. It shows ten rows with `status` and `customerId`, and it may lag.
scenarios:
  - name: building the index from your shape
    steps:
      - checks:
          - name: filled-in
            never: gaps
            advice: Give each field of shape.yaml a value, with a space after the colon. Spell the attribute names as the task does.
          - name: known-key
            never: 'wrong({equals: "warehouseId"})'
            advice: "`equals` is the attribute whose exact value the screen already knows. It becomes the partition key."
          - name: freshness
            never: 'wrong({mayLag: true})'
            advice: Check whether the managers accept data that is a few seconds old. A GSI can serve only a read that may lag.
          - name: only-what-shows
            never: |
              shape.shows | if . == [] then "`shows` names no attribute"
              else .[] | select(IN("orderId", "warehouseId", "total", "customerId", "status") | not) | "The managers did not ask to see \(.)" end
            advice: List only what a row displays. The index stores each attribute in `shows` again, and writes it again when it changes.
      - {call: build, in: builder.mjs, each: buildable}
      - wait: 1m
      - call: screen
        in: builder.mjs
        each: buildable
        checks:
          - name: right-screen
            returns:
              rows: '$r.orders | map(select(.warehouseId == "w-1") | {orderId, total, status, customerId}) | sort_by(-.total)'
              id: orderId
              order: total
              first: 10
            advice: >-
              The screen must match the managers' request. Check the sort attribute, the direction, the number of rows, and
              what each row displays.
wrong:
  keyed-by-status: known-key
  newest-first: right-screen
  must-be-current: freshness
  no-customer: right-screen
  just-in-case: only-what-shows
