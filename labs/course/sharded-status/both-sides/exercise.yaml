version: 1
world: ../sale.yaml
defs: |
  def saved($step): calls($step) | map(.args[0]);
  def paid($step): INDEX(saved($step)[]; .);
  def few:
    paid("few-paid") as $paid | INDEX(saved("wrapAsGift")[]; .) as $wrapped | saved("few")
    | map(if $paid[.orderId] then .status = "PAID" end | if $wrapped[.orderId] then .giftWrap = true end) | sort_by(.placedAt);
  def unusual:
    .[0, 1] += extras | .[2, 4].placedAt |= "1999" + .[4:] | .[3, 6].placedAt |= "2041" + .[4:]
    | .[9].orderId = .[8].orderId + "1" | del(.[5, 10].customerId);
  # The load pays for the first 3,600 orders, of which 2,100 belong to the rush.
  def unpaid: saved("rush")[2100:];
  # Once these are paid, the 100 oldest PENDING orders lie under one key, however the answer chooses its keys.
  def outsideOneKey:
    items("Orders"; "byStatus") | map(select(.status == "PENDING")) | sort_by(.placedAt)
    | (group_by(.statusKey) | map(.[99] // empty) | min_by(.placedAt)) as $last
    | .[] | select(.placedAt <= $last.placedAt and .statusKey != $last.statusKey) | .orderId;
  # Once these are paid, one PENDING order is left, under the last key in use.
  def allButLast: items("Orders"; "byStatus") | map(select(.status == "PENDING")) | sort_by(.statusKey | length, .)[:-1][].orderId;
hints:
  - text: Count the writes that one order makes to the `PENDING` shards, from start to end.
    check: headroom
  - Entering and leaving make 6,000 WCU a second on the `PENDING` shards. Each shard adds 0.5 RCU to a read.
  - Use 9 to 14 shards, in `markPaid` too. `oldest` asks each shard for `limit` orders, sorts them, and keeps the first `limit`.
scenarios:
  - name: a few orders
    steps:
      - call: oldest
        args: '["PAID", 10]'
        checks:
          - name: oldest-first
            returns: {rows: '[]'}
            advice: When there are no orders, return an empty list.
      - hold: [replicas]
      - name: few
        call: saveOrder
        each: '.incoming[:24] | sort_by(.total) | map({orderId, customerId, total, placedAt, note}) | unusual[]'
        args: '[.status = if $n % 8 == 7 then "PAID" else "PENDING" end]'
      - name: few-paid
        call: markPaid
        each: 'saved("few")[0, 2, 3, 5, 7, 8, 13, 2].orderId'
        meanwhile:
          - {call: wrapAsGift, in: ../checkout.mjs, as: support, each: '$rows[].orderId // empty'}
        checks:
          - name: orders-kept
            state: {what: Orders, view: 'items("Orders")', rows: few, id: orderId}
            advice: >-
              saveOrder must store the whole order. markPaid must change its status and its key, and keep any change that
              someone else makes at the same time.
      - settle: true
      - call: oldest
        each: |
          few as $all | (30, 1) as $limit | ("PENDING", "PAID") as $status
          | {$status, $limit, due: ($all | map(select(.status == $status)))}
        args: '[.status, .limit]'
        checks:
          - &oldest-first
            name: oldest-first
            returns: {rows: .due, id: orderId, order: placedAt, first: .limit}
            advice: >-
              oldest must join whole orders from every shard, sort them and cut the list at `limit`. markPaid must change
              statusKey too.
      - {name: quiet, call: markPaid, each: allButLast}
      - call: oldest
        each: 'paid("quiet") as $paid | few | map(select(.status == "PENDING" and ($paid[.orderId] | not)))'
        args: '["PENDING", 10]'
        checks:
          - name: oldest-first
            returns: {rows: ., id: orderId}
            advice: Some shards can be empty while others have orders. Always ask them all.
      - {call: oldest, args: '["PENDING", 10]', blackout: true}
  - name: 3,000 orders and 3,000 payments a second
    steps:
      - {name: start, call: saveOrder, as: checkout, each: '.incoming[]', args: '[newOrder]', load: [{rate: 3000, for: 500ms}]}
      - together:
          - name: rush
            call: saveOrder
            as: checkout
            each: '.incoming[]'
            args: '[newOrder | .orderId = idOf($n + 1500)]'
            load: [{rate: 3000, for: 1200ms}]
          - {call: markPaid, as: payments, args: '[idOf($n)]', load: [{rate: 3000, for: 1200ms}]}
        checks:
          - name: headroom
            headroom: {peak: 0.7}
            advice: No key may get more than 700 WCU a second. An entry that leaves a key is also a write to that key.
          - name: every-order-stored
            never: |
              itemCount("Orders"; "byStatus") | select(. != 5100) | "The index has \(figure(.)) of the 5,100 orders"
            advice: Every order must be stored, with both index keys.
      - call: oldest
        each: |
          {status: "PAID", due: (saved("start")[:110] | map(.status = "PAID"))}, {status: "PENDING", due: unpaid[:110]}
          | .limit = (10, 100)
        args: '[.status, .limit]'
        checks:
          - *oldest-first
          - name: read-budget
            budget: {rcu: 'if .limit == 10 then 7 else infinite end'}
            advice: >-
              Each shard costs at least 0.5 RCU to ask. Use no more shards than the writes need, and read at most `limit`
              orders from each.
      - {name: thinned, call: markPaid, as: payments, each: outsideOneKey}
      - call: oldest
        each: 'paid("thinned") as $paid | {due: (unpaid | map(select($paid[.orderId] | not))[:110]), limit: (10, 60, 100)}'
        args: '["PENDING", .limit]'
        checks:
          - name: one-shard-has-them-all
            returns: {rows: .due, id: orderId, order: placedAt, first: .limit}
            advice: The oldest orders can all be in one shard. Ask each shard for `limit` orders.
wrong:
  always-ten: oldest-first
  forgets-leaving: headroom
  too-many: read-budget
  one-paid-key: headroom
  misses-shards: oldest-first
