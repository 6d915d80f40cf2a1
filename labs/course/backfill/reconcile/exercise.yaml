version: 1
world: world.yaml
needs: [add-index]
defs: |
  def entries: items("Orders"; "byQueue") | map(.placedAt |= sub("\\.000Z$"; "Z"));
  def expected: map(slim | .statusKey = .status | .queueKey = queueKey);
  def justRead: slim | select(.orderId | IN($rows[].orderId));
  # The first change to orders[2] makes its stale key right, without altering that key.
  def nextStatuses: [if .orderId == orders[2].orderId then "PENDING" else "RETURNED" end, "REFUNDED"];
  def changesTo($id): calls("setStatus") | map(select(.args[0].orderId == $id).args[1]);
hints:
  - text: There are three kinds of wrong order. The starter's test finds only one of them.
    check: index-right
  - text: Compare each order's `queueKey` with the key that it should have. Also check the type of `placedAt`.
    check: index-right
  - '{{js:When `typeof order.placedAt` is `"number"`, use `new Date(order.placedAt * 1000).toISOString()`|py:When `isinstance(placed_at, Decimal)`, use `datetime.fromtimestamp(int(placed_at), timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")`}}. Repair if either value differs from what is stored.'
scenarios:
  - name: a quiet table
    steps:
      - call: reconcile
        checks:
          - name: index-right
            state: {what: byQueue, view: entries, rows: orders | expected, id: orderId}
            advice: >-
              Repair a missing queueKey, a wrong queueKey, and a placedAt that is a Number. One order can have two faults.
              {{js:A Date counts milliseconds.|py:A Number is a Decimal. The time must end in Z, and isoformat() does not write that.}}
          - name: reports-repairs
            returns: {rows: 'orders[:9] | map(.orderId)'}
            advice: Return the id of each order that was wrong, and of no other.
          - name: write-budget
            budget: {wcu: 50}
            advice: Use at most 50 WCU. Write only the orders that are wrong, because a write that changes nothing also costs capacity.
      - {call: oldSetStatus, in: ../shop.mjs, as: old server, args: '[(orders[0] | slim), "RETURNED"]'}
      - call: reconcile
        checks:
          - name: reports-repairs
            returns: {rows: '[orders[0].orderId]'}
            advice: >-
              Only one order has become wrong since the last run. Check every order again, and accept the values that the
              last run wrote.
  - name: the shop changes orders that you have just read
    steps:
      - call: reconcile
        meanwhile:
          - call: setStatus
            in: ../shop.mjs
            as: shop
            each: 'orders[0, 2, 4] | justRead | [., (nextStatuses[changesTo(.orderId) | length] | values)] | select(length == 2)'
            args: .
          - {call: erase, in: ../shop.mjs, as: shop, each: 'orders[1] | justRead'}
        checks:
          - name: live-change-kept
            state:
              what: The table
              view: 'items("Orders") | map(select(.orderId | IN(orders[0, 2, 4].orderId)))'
              rows: '[orders[0, 2, 4] | .status = (changesTo(.orderId)[-1] // .status) | {orderId, status, queueKey: queueKey}]'
              id: orderId
            advice: Keep the changes that the shop makes after your read. Replace a key only if the status is still the one that you read.
          - name: erased-stays-erased
            never: 'calls("erase")[:1][].args[0] | item("Orders"; {orderId}) | values | "Order \(.orderId) was deleted, and is in the table again"'
            advice: >-
              A deleted order must stay deleted. An update creates a missing item, so the condition must be false when there
              is no item.
          - name: index-right
            state: {what: byQueue, view: 'entries | map(select(.orderId | IN(orders[3, 5].orderId)))', rows: '[orders[3, 5]] | expected', id: orderId}
            advice: The shop did not change this order, so repair it. If a condition fails, go on to the next order.
          - name: reports-repairs
            never: |
              [requests("reconcile")[] | select(.wcu > 0 and (.error | not)).input | tojson] as $written
              | calls("reconcile")[0].result[] | select(. as $id | any($written[]; contains($id)) | not)
              | "The result lists \(.), and no write of yours changed that order"
            advice: Return only the ids of the orders that you repaired. An order whose condition failed was not repaired.
wrong:
  expects-an-int: index-right
  keys-only: index-right
  milliseconds: index-right
  rewrites-all: write-budget
  unguarded: live-change-kept
  reports-refused: reports-repairs
  first-hundred: index-right
equivalent:
  "reconcile Scan(Orders) eventual-read": The faults are old, so every copy has them, and each repair tests the status that it read.
