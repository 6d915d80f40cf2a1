version: 1
world: ../shop.yaml
explore: {hold: [replicas]}
defs: |
  def changed: $r.orders[1] | .status = "RETURNED";
  def current: [changed] + $r.orders[3:];
  # With the last list, a reply can hold no item and still leave keys unprocessed.
  def asked: $r.orders[:6], $r.orders[1:2], $r.orders[2:3], $r.orders[6:106], $r.orders[3:5] + [{orderId: "o-\(range(20))"}] | map(.orderId);
hints:
  - The loop is there already. It ends after one request, because `wanted` always becomes empty.
  - The next request must ask for the reply's `UnprocessedKeys`. The pause must grow with `tries`.
  - >-
    Write {{js:`wanted = reply.UnprocessedKeys ?? {};`|py:`wanted = reply["UnprocessedKeys"]`}}, and wait with
    {{js:`sleep(25 * 2 ** tries)`|py:`time.sleep(0.025 * 2**tries)`}}.
scenarios:
  - name: reading orders that have just changed
    steps:
      - hold: [indexes, replicas]
      - {call: place, in: ../shop.mjs, as: warehouse, args: '[changed]'}
      - {call: erase, in: ../shop.mjs, as: fraud check, args: '[.orders[2].orderId]'}
      - call: getOrders
        each: asked
        checks:
          - name: every-order
            returns: {rows: '. as $ids | [$r.orders[0]] + current | map(select(IN(.orderId; $ids[])))', id: orderId}
            advice: Return every order that exists, once and whole. Use strong reads, and keep the orders of every reply.
          - name: one-batch
            budget: {requests: 1}
            advice: Ask for all the ids in one BatchGetItem. Send another request only for UnprocessedKeys.
wrong:
  same-pause: every-batch
  eventual: every-order
  one-by-one: one-batch
