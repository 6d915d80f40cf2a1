version: 1
world: assigned.yaml
defs: |
  def moved: $r.orders | sort_by(.placedAt)[-3:] | map(.orderId);
  def afterwards: moved as $moved | assigned | map(if IN(.orderId; $moved[]) then .assignee = "staff-9" end);
hints:
  - "`Limit` takes the first entries in the index's order. What decides that order?"
  - Give the index `placedAt` as its `RANGE` key, and add that to `AttributeDefinitions`.
  - "Then read from the newest end, with `ScanIndexForward: false`."
scenarios:
  - name: listing each person's latest orders
    steps:
      - {call: reassign, in: shop.mjs, as: manager, each: 'moved[]', args: '[., "staff-9"]'}
      - call: latestOf
        each: |
          afterwards as $orders
          | (["staff-9", 5], ["staff-1", 99], ["staff-2", 1], ["staff-4", drawn("count"; [6, 7, 8, 9])], ["staff-0", 5],
             [planted[0].assignee, 4], [planted[0].assignee, 20], ["Zoë", 5]) as [$who, $count]
          | {$who, $count, due: ($orders | map(select(.assignee == $who) | {orderId, placedAt}) | sort_by(.placedAt) | reverse)}
        args: '[.who, .count]'
        checks:
          - name: newest-first
            returns: {rows: .due, id: orderId, order: placedAt, first: .count}
            advice: An index is in the order of its sort key, lowest first unless you ask otherwise. Which attribute is that, and which end do you read from?
          - name: read-budget
            budget: {read: .count}
            advice: Sorting in your code means reading the whole list first. Could the index keep it sorted, so that Limit can stop the read?
wrong:
  fifty-at-most: newest-first
  sorted-in-code: read-budget
  oldest-first: newest-first
  by-order-id: newest-first
  defines-too-much: runs
