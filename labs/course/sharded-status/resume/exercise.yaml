version: 1
world: ../sharded.yaml
defs: |
  def lateArrival: {orderId: "o-1000001", total: 1999, placedAt: "2025-01-02T09:00:00.000Z"};
  def listed: pending + [lateArrival] | sort_by(.placedAt) | map(.status = "PENDING");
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
wrong:
  timestamp-cursor: each-once-in-order
  offset-cursor: page-budget
  ends-early: each-once-in-order
