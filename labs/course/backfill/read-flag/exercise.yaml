version: 1
world: ../built.yaml
needs: [add-index]
defs: |
  def afterwards: (calls("setStatus") | map({key: .args[0].orderId, value: .args[1]}) | from_entries) as $changed
    | orders | map(.status = ($changed[.orderId] // .status));
  def noteFields: if .notes then ["notes", "updatedAt", "version"] else [] end;
  def queues(pairs): afterwards as $all | pairs as [$at, $status]
    | {$at, $status, due: ($all | map(select(.warehouseId == $at and .status == $status) | {orderId, status, warehouseId, placedAt}))};
hints:
  - Check how long a server remembers the flag. Also check which index `setStatus` updates.
  - Read the flag on every call, or remember it for only a few seconds. Always write both keys, whatever the flag says.
  - Remove the variable `flag`, and add `statusKey = :status` to the update.
scenarios:
  - name: rolling back, and forward again
    steps:
      - {call: setFlag, in: ../shop.mjs, as: deploy, args: '["byQueue"]'}
      - {call: setStatus, each: 'orders[:2][] | slim', args: '[., "RETURNED"]'}
      - together:
          - call: queue
            as: screen
            each: 'queues(["w-1", "RETURNED"], ["w-1", "DELIVERED"])'
            args: '[.at, .status]'
            load: [{rate: 100, for: 200ms}, {rate: 6, for: 16s}]
            checks:
              - &right
                name: right-either-way
                returns: {rows: .due, id: orderId}
                advice: Return every order of the queue from either index. setStatus must always write status, queueKey and statusKey.
          - {call: setFlag, in: ../shop.mjs, as: operator, each: '["byStatus", 250], ["byQueue", 8000]', args: .}
        checks:
          - &obeys
            name: obeys-the-flag
            never: |
              calls("setFlag") as $flips | first(requests("queue")[] | select(.table == "Orders") | . as $read
              | ($flips | map(select(.ended <= $read.ms)) | last) as $flag
              | select($flag) | select(.index != $flag.args[0] and (.ms > $flag.ended + 5100 or $flag.as == "deploy"))
              | "The flag had said \($flag.args[0]) for \((.ms - $flag.ended) / 100 | ceil / 10) seconds when a screen read \(if .index == "" then "the table" else .index end)")
            advice: >-
              Follow a change of the flag within 5 seconds. A server runs for days, and a variable in its module keeps its
              value all that time.
  - name: orders that change under each flag
    steps:
      - {call: setStatus, args: '[(orders[0] | slim), "RETURNED"]'}
      - &screens
        call: queue
        each: 'queues(["w-1", "RETURNED"], ["w-1", "DELIVERED"], ["w-2", "PAID"], ["w-10", "DELIVERED"], ["w-10", "PAID"])'
        args: '[.at, .status]'
        checks: [*right]
      - {call: setStatus, args: '[(orders[1] | slim), "PAID"]'}
      # There and back, with the order as it was first read.
      - hold: [replicas]
      - {call: setStatus, each: '"PAID", "DELIVERED"', args: '[(orders[3] | slim), .]'}
      - settle: true
      - *screens
      - {call: setFlag, in: ../shop.mjs, as: operator, args: '["byQueue"]'}
      - wait: 6s
      - *screens
      - {call: addNote, in: ../shop.mjs, as: shop, args: '[orders[2] | slim]'}
      - call: setStatus
        args: '[(orders[2] | slim), "RETURNED"]'
        meanwhile:
          - {call: addNote, in: ../shop.mjs, as: shop, each: 'orders[2] | slim | select(calls("addNote") | length < 4)'}
        checks:
          - name: orders-kept
            never: |
              item("Orders"; orders[2] | {orderId}) | select((.notes // 0) != (calls("addNote") | length))
              | "The shop added a note to order \(.orderId) after you read it, and the note is gone"
            advice: Keep the changes that others make after your read. Write only the attributes that you change.
          - name: orders-kept
            state:
              what: The table
              view: 'orders[:3] | map(item("Orders"; {orderId}) | values)'
              rows: 'afterwards[:3] | map(slim + {customerId})'
              id: orderId
            advice: >-
              Set the status and its two keys, and keep the rest, even if someone has just added a note. The order that you
              are given may be only a part of the item.
          - name: nothing-added
            never: |
              INDEX(orders[:4][] | slim + {customerId}; .orderId) as $given | first(orders[:4][] | item("Orders"; {orderId}) | values
              | ($given[.orderId | strings] | values | keys) as $had | (keys - $had - ["statusKey", "queueKey"] - noteFields)[] as $extra
              | "\(.orderId) has gained the attribute \($extra)")
            advice: Change the status and the two keys. Add nothing else to the order.
      - *screens
      - {call: setFlag, in: ../shop.mjs, as: operator, args: '["byStatus"]'}
      - wait: 6s
      - *screens
      - checks: [*obeys]
wrong:
  gives-up-on-any-change: orders-kept
  stops-old-writes: right-either-way
  cached-for-a-minute: obeys-the-flag
  no-way-back: obeys-the-flag
  six-seconds: obeys-the-flag
  puts-back: orders-kept
