version: 1
world: bulky.yaml
defs: |
  def justPlaced: {orderId: "o-1000001", total: 1999, placedAt: "2027-04-15T08:30:00.000Z", status: "PENDING"};
  def overlooked: justPlaced + {orderId: "o-10000011", placedAt: "2024-06-01T08:30:00.000Z"};
hints:
  - text: Twelve shards, one after another, take at least 12 round trips. Read {{js:them in groups|py:several at a time}}.
    check: bounded-fan-out
  - text: "{{js:Use groups of four or six shards. Wait for each group with `Promise.all`.|py:Use one pool, with four or six threads.}}"
    check: bounded-fan-out
  - >-
    {{js:Loop with `shard += 4`. In the loop, await `Promise.all([0, 1, 2, 3].map((n) => readShard(shard + n)))`, and add the
    lists to `orders`.|py:Replace the loop in `all_pending` with the lesson's code. Use `max_workers=4`, and give `pool.map` all
    the shards, `range(SHARDS)`.}}
scenarios:
  - name: reading every shard
    steps:
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, args: '[justPlaced, 11]'}
      - call: allPending
        checks:
          - name: every-order-in-order
            returns: {rows: 'pending + [justPlaced] | sort_by(.placedAt)', id: orderId, order: placedAt}
            advice: Return every PENDING order once, whole and sorted by placedAt. Read shards 0 to 11, each to its last page.
          - name: bounded-fan-out
            budget: {inFlight: 6, roundTrips: 8}
            advice: Read a few shards at a time, with at most 6 requests at once and at most 8 round trips.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: The other statuses have their own keys. Query only the PENDING shards, once each.
      # Shard 4 was empty in the small datasets.
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, each: '[overlooked, 4], [justPlaced + {status: "PAID"}, 11]', args: .}
      - call: allPending
        checks:
          - name: every-order-in-order
            returns: {rows: 'pending + [overlooked] | sort_by(.placedAt)', id: orderId, order: placedAt}
            advice: Orders are added and removed between two reports. Read every shard from its start each time.
      # At a quiet time only the last shard holds an order, and then only the first and the last.
      - {call: archive, in: ../checkout.mjs, as: checkout, args: '[pending + [overlooked] | map(.orderId)]'}
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, args: '[justPlaced, 11]'}
      - call: allPending
        checks:
          - name: every-order-in-order
            returns: {rows: '[justPlaced]', id: orderId}
            advice: &empty-shards Some shards can be empty while others have orders. Always read all 12.
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, args: '[overlooked, 0]'}
      - call: allPending
        checks:
          - name: every-order-in-order
            returns: {rows: '[overlooked, justPlaced]', id: orderId, order: placedAt}
            advice: *empty-shards
wrong:
  misses-a-shard: every-order-in-order
  first-pages: every-order-in-order
  unmerged: every-order-in-order
  all-at-once: bounded-fan-out
  one-by-one: bounded-fan-out
  stops-at-empty: every-order-in-order
