version: 1
world: ../sharded.yaml
defs: |
  def lateArrival: {orderId: "o-1000001", total: 1999, placedAt: "2025-01-02T09:00:00.000Z"};
  def listed: pending + [lateArrival] | sort_by(.placedAt) | map(.status = "PENDING");
  # What is left at a quiet time, all in one shard: 100 orders in the large dataset, and none in a small one.
  def left: if crowd == 100 then {count: 100, shard: shardOf(0)} else {count: 0, shard: 11} end;
hints:
  - text: The starter reads up to 12 × `limit` orders, and shows only `limit`. Its cursor skips the others.
    check: each-once-in-order
  - text: Move the position of a shard only for the orders that you return.
    check: each-once-in-order
  - >-
    Start from a copy of the old cursor. After you cut the page, loop over its orders and set
    {{js:`next[order.statusKey] = { statusKey, placedAt, orderId }`|py:`positions[order["statusKey"]]` to the start key that
    the lesson shows}}.
scenarios:
  - name: paging to the end
    steps:
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, args: '[(lateArrival | .status = "PENDING"), 11]'}
      - call: pendingPage
        pages: {rows: orders, size: 7}
        checks:
          - name: each-once-in-order
            returns: {rows: listed, id: orderId, order: placedAt}
            advice: >-
              Each shard must continue just after the last of its orders that you returned. Keep orders with the same time
              in the order that their shard gave. Return a cursor while any shard has more.
          - name: page-budget
            budget: {read: 96}
            advice: >-
              A page needs at most `limit` orders from each shard. Query each shard once, from the cursor, with a Limit
              that follows `limit`.
      - call: pendingPage
        pages: {rows: orders, size: 25, stop: 26}
        checks:
          - name: each-once-in-order
            returns: {rows: listed, id: orderId, order: placedAt, first: 26}
            advice: One shard may hold a whole page, so ask each for `limit` orders. Return a cursor if you read more than you show.
          - name: page-budget
            budget: {read: 312}
            advice: >-
              A page needs at most `limit` orders from each shard. Query each shard once, from the cursor, with a Limit
              that follows `limit`.
      - call: pendingPage
        each: 100, 1
        checks:
          - name: each-once-in-order
            returns: {view: .orders, rows: listed, id: orderId, order: placedAt, first: '[1, ($call.result.orders? | length), .] | sort[1]'}
            advice: One shard may hold a whole page, even a page of 100. Ask each shard for `limit` orders.
          - name: page-budget
            budget: {read: 12 * (. + 1)}
            advice: >-
              A page needs at most `limit` orders from each shard. Query each shard once, from the cursor, with a Limit
              that follows `limit`.
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, each: 'pending[left.count:][], lateArrival', args: '[.status = "PAID", 0]'}
      - call: pendingPage
        pages: {rows: orders, size: 100}
        checks:
          - name: each-once-in-order
            returns: {rows: 'pending[:left.count]', id: orderId, order: placedAt}
            advice: The list may be empty, or it may end exactly where a page ends. Your last page must handle both.
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, args: '[(lateArrival | .status = "PENDING"), left.shard]'}
      - call: pendingPage
        pages: {rows: orders, size: 100}
        checks:
          - name: each-once-in-order
            returns: {rows: 'pending[:left.count] + [lateArrival]', id: orderId, order: placedAt}
            advice: >-
              All the remaining orders may be in one shard. Ask every shard, and return a cursor if any has more, even
              when `limit` is 100.
wrong:
  timestamp-cursor: each-once-in-order
  offset-cursor: page-budget
  ends-early: each-once-in-order
