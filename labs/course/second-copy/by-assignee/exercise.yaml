version: 1
world: assigned.yaml
defs: |
  def moved: $r.orders | sort_by(.placedAt)[-3:] | map(.orderId);
  def afterwards: moved as $moved | assigned | map(if IN(.orderId; $moved[]) then .assignee = "staff-9" end);
openAt: '"GlobalSecondaryIndexes": ['
hints:
  - "`Limit` takes the first entries of the list. The sort key of the index decides which entries are first."
  - Add `placedAt` to the index as its `RANGE` key. Add it to `AttributeDefinitions` too, with the type S.
  - "Then start the Query at the newest order, with {{js:`ScanIndexForward: false`|py:`ScanIndexForward=False`}}."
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
            advice: >-
              Return the person's newest orders, newest placedAt first, and no more than count. Look at the sort key of the
              index, and at the direction of the Query.
          - name: read-budget
            budget: {read: .count}
            advice: Read at most count items. If the index keeps the list sorted, Limit can stop the read early.
wrong:
  fifty-at-most: newest-first
  sorted-in-code: read-budget
  oldest-first: newest-first
  by-order-id: newest-first
  defines-too-much: runs
