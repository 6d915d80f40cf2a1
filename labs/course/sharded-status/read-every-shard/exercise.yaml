version: 1
world: bulky.yaml
defs: |
  def justPlaced: {orderId: "o-1000001", total: 1999, placedAt: "2027-04-15T08:30:00.000Z", status: "PENDING"};
  def overlooked: justPlaced + {orderId: "o-10000011", placedAt: "2024-06-01T08:30:00.000Z"};
hints:
  - Which numbers can the writer produce, and which does the starter read?
  - Page each shard with `paginateQuery`. Run the shards in groups with `Promise.all`, and sort at the end.
  - "Loop over `[0, 4, 8]`, and for each await `Promise.all` of the four shards from there. Then sort by `placedAt`."
scenarios:
  - name: reading every shard
    steps:
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, args: '[justPlaced, 11]'}
      - call: allPending
        checks:
          - name: every-order-in-order
            returns: {rows: 'pending + [justPlaced] | sort_by(.placedAt)', id: orderId, order: placedAt}
            advice: Do you read shards 0 to 11, follow each to its last page, and return whole orders, sorted by placedAt?
          - name: bounded-fan-out
            budget: {inFlight: 6, roundTrips: 8}
            advice: Read a few shards at a time. One by one is too slow, and all at once has no bound.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: The other statuses have keys of their own. Query only the PENDING shards, once each.
      # Shard 4 was empty in the small datasets.
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, each: '[overlooked, 4], [justPlaced + {status: "PAID"}, 11]', args: .}
      - call: allPending
        checks:
          - name: every-order-in-order
            returns: {rows: 'pending + [overlooked] | sort_by(.placedAt)', id: orderId, order: placedAt}
            advice: Orders come and go between two reports. Do you read every shard from its start each time?
      # At a quiet time only the last shard holds an order, and then only the first and the last.
      - {call: archive, in: ../checkout.mjs, as: checkout, args: '[pending + [overlooked] | map(.orderId)]'}
      - {call: saveInShard, in: ../checkout.mjs, as: checkout, args: '[justPlaced, 11]'}
      - call: allPending
        checks:
          - name: every-order-in-order
            returns: {rows: '[justPlaced]', id: orderId}
            advice: &empty-shards An empty shard says nothing about the others. Do you read all 12, however many are empty?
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
