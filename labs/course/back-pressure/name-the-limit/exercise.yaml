version: 1
world: world.yaml
defs: |
  def rush:
    {table: "OrdersEast", reason: "IndexWriteProvisionedThroughputExceeded", name: indexName(0)},
    {table: "OrdersWest", reason: "IndexWriteMaxOnDemandThroughputExceeded", name: indexName(1)},
    {table: "OrdersNorth", reason: "TableWriteProvisionedThroughputExceeded", name: "OrdersNorth"}
    | . + {order: ($r.incoming[:5][] | {orderId, customerId, total})};
  def extras: {note: "Zoë's \"gift\" #1 \\ ", memo: "", discount: 0, insured: false, tags: [], parcel: {kg: 0.25, marks: ["A", "A"]}};
  def fourthTable: "shop.orders-\($r.incoming[2].total % 97)";
explore:
  steps:
    - {call: saveOrder, in: starter/answer.mjs, as: checkout, each: rush, args: '[.table, .order]', mayThrow: true}
hints:
  - text: 'Print the error with {{js:`console.log(error)`|py:`print(error.response)`}}, and check your answer to see it.'
    check: names-the-limit
  - text: An index's ARN ends in `table/TABLE/index/INDEX`, and a table's in `table/TABLE`.
    check: names-the-limit
  - '{{js:Take `(error.ThrottlingReasons ?? error.throttlingReasons)?.[0]`. Throw if there is none. The name is `resource.split("/").at(-1)`.|py:Try both spellings with `error.response.get`, and `raise` if there is no list. The name is `reasons[0]["resource"].split("/")[-1]`.}}'
scenarios:
  - name: a rush on three tables
    steps:
      - call: saveOrder
        each: rush
        args: '[.table, .order]'
        mayThrow: true
        checks:
          - name: names-the-limit
            returns: {value: 'if $call.wcu > 0 then null else {reason, name} end'}
            advice: >-
              For a throttled order, return the first reason, and the name at the end of its resource. The list has two
              spellings. For a stored order, return nothing.
          - &orders-stored
            name: orders-stored
            never: |
              calls("saveOrder") | group_by(.args[0])[] | (.[0], (.[1:][] | select(.wcu > 0))) | .args as [$table, $order]
              | select(item($table; $order | {orderId}) != $order)
              | "\($table) had room for \($order.orderId), which is not stored there whole"
            advice: Store each order whole, in the table that saveOrder is given.
      - wait: 1m
      - name: later
        call: saveOrder
        each: '"OrdersEast", "OrdersWest", "OrdersNorth"'
        args: '[., ($r.incoming[5] | {orderId, customerId}) + extras]'
        checks:
          - name: stored-after-the-rush
            never: |
              calls("later")[] | .args as [$table, $order] | select(.result != null or item($table; $order | {orderId}) != $order)
              | "\($table) had room again, so \($order.orderId) must be stored whole and nothing returned"
            advice: Throttling does not last. Try to store every order as it was given, and return nothing if that works.
  - name: a table and its index are both short
    steps:
      - {script: both-short.sh, env: '{TABLE: fourthTable}'}
      - wait: 1m
      - call: saveOrder
        each: '.incoming[:3][] | {orderId, customerId, note: ("x" * 1500)}'
        args: '[fourthTable, .]'
        checks:
          - name: first-reason
            returns: {value: 'if $call.wcu > 0 then null else {reason: "TableWriteMaxOnDemandThroughputExceeded", name: fourthTable} end'}
            advice: Take both fields from the first reason in the list. A name can contain dots and hyphens.
          - *orders-stored
  - name: DynamoDB has an outage
    steps:
      - {call: saveOrder, args: '["OrdersEast", first(rush).order]', outage: true}
wrong:
  one-spelling: names-the-limit
  blames-the-table: names-the-limit
  hides-errors: errors
  last-reason: first-reason
