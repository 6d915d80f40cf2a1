version: 1
world: ../sharded.yaml
defs: |
  def early($shard): {orderId: "o-\($shard)", total: 0, status: "PENDING", placedAt: "1998-01-01T09:00:00.\(100 + $shard * 5 % 12)Z"};
  def listed: pending + [calls("early")[].args[0]] | map(.status = "PENDING") | sort_by(.placedAt);
hints:
  - text: The starter has two faults. Look at which shards it reads, and at the order of its result.
    check: oldest-first
  - text: The shards are 0 to 11. Sort the joined list before you cut it to `limit`.
    check: oldest-first
  - Loop with {{js:`let shard = 0; shard < 12`|py:`range(12)`}}. Before the `return`, sort `orders` as the lesson shows.
scenarios:
  - name: finding the oldest orders
    steps:
      - call: oldestPending
        each: 1, 10, 100
        checks: &oldest
          - name: oldest-first
            returns: {rows: listed, id: orderId, order: placedAt, first: .}
            advice: Return the `limit` oldest orders, whole and oldest first. Ask each of the shards 0 to 11 for `limit` orders, then sort, then cut.
          - name: read-budget
            budget: {read: 12 * .}
            advice: No shard can give more than `limit` of the oldest orders. Query each shard once, with that Limit.
      - {name: early, call: saveInShard, in: ../checkout.mjs, as: checkout, each: range(12), args: '[early(.), .]'}
      - {call: oldestPending, each: '3, 12, 30', checks: *oldest}
      # At a quiet time, only the last shard holds an order.
      - {call: archive, in: ../checkout.mjs, as: checkout, args: '[[listed[].orderId] - ["o-11"]]'}
      - call: oldestPending
        each: "5"
        checks:
          - name: oldest-first
            returns: {rows: '[early(11)]', id: orderId}
            advice: Some shards can be empty while others have orders. Always read all 12.
wrong:
  misses-shard-zero: oldest-first
  unsorted: oldest-first
  share-of-limit: oldest-first
  no-limit: read-budget
