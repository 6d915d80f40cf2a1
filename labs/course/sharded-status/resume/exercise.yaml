version: 1
world: ../sharded.yaml
defs: |
  def lateArrival: {orderId: "o-1000001", total: 1999, placedAt: "2025-01-02T09:00:00.000Z"};
  def listed: pending + [lateArrival] | sort_by(.placedAt) | map(.status = "PENDING");
  # What is left at a quiet time, all in one shard: 100 orders in the large dataset, and none in a small one.
  def left: if crowd == 100 then {count: 100, shard: shardOf(0)} else {count: 0, shard: 11} end;
hints:
  - The starter reads up to 12 × `limit` orders and shows `limit`. Where do the others go?
  - Move a shard's position only for the orders that you return.
  - "After cutting the page, loop over its orders and set `next[order.statusKey] = { statusKey, placedAt, orderId }`, starting from a copy of the old cursor."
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
              Does each shard resume just after the last of its orders that you returned, with orders
              that tie kept as their shard gave them? Is there a cursor for as long as any shard has more?
          - name: page-budget
            budget: {read: 96}
            advice: No shard can supply more than `limit` orders to one page. Does each Query start from the cursor, and have a Limit?
      - call: pendingPage
        pages: {rows: orders, size: 25, stop: 26}
        checks:
          - name: each-once-in-order
            returns: {rows: listed, id: orderId, order: placedAt, first: 26}
            advice: One shard may hold a whole page. Do you ask each for `limit`, and return a cursor if you read more than you show?
          - name: page-budget
            budget: {read: 312}
            advice: No shard can supply more than `limit` orders to one page. Do you read each shard only once?
      - call: pendingPage
        each: 100, 1
        checks:
          - name: each-once-in-order
            returns: {view: .orders, rows: listed, id: orderId, order: placedAt, first: '[1, ($call.result.orders? | length), .] | sort[1]'}
            advice: One shard may hold a whole page, even of 100. Do you ask each for the whole `limit`?
          - name: page-budget
            budget: {read: 12 * (. + 1)}
            advice: No shard can supply more than `limit` orders to one page. Does each Query's Limit follow `limit`?
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, each: 'pending[left.count:][], lateArrival', args: '[.status = "PAID", 0]'}
      - call: pendingPage
        pages: {rows: orders, size: 100}
        checks:
          - name: each-once-in-order
            returns: {rows: 'pending[:left.count]', id: orderId, order: placedAt}
            advice: The list may be empty, or end just where a page ends. Does your last page allow for both?
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, args: '[(lateArrival | .status = "PENDING"), left.shard]'}
      - call: pendingPage
        pages: {rows: orders, size: 100}
        checks:
          - name: each-once-in-order
            returns: {rows: 'pending[:left.count] + [lateArrival]', id: orderId, order: placedAt}
            advice: All that is left may lie in one shard. Do you ask every shard, and return a cursor if one has more, even at a `limit` of 100?
wrong:
  timestamp-cursor: each-once-in-order
  offset-cursor: page-budget
  ends-early: each-once-in-order
