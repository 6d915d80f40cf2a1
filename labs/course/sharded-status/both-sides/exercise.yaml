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
  - How many index writes does one order make on the PENDING shards, over its life?
  - Entering and leaving make 6,000 WCU a second on the PENDING shards. Each shard adds 0.5 RCU to a read.
  - Use 9 to 14 shards, and give `markPaid` a shard too. `oldest` asks each shard for `limit`, sorts, and cuts.
scenarios:
  - name: a few orders
    steps:
      - call: oldest
        args: '["PAID", 10]'
        checks:
          - name: oldest-first
            returns: {rows: '[]'}
            advice: When there are no orders, do you return an empty list?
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
            advice: Does saveOrder store the whole order, and does markPaid change only its status and its key?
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
            advice: Does markPaid change statusKey too? Do you merge whole orders from every shard, and cut the list at `limit`?
      - {name: quiet, call: markPaid, each: allButLast}
      - call: oldest
        each: 'paid("quiet") as $paid | few | map(select(.status == "PENDING" and ($paid[.orderId] | not)))'
        args: '["PENDING", 10]'
        checks:
          - name: oldest-first
            returns: {rows: ., id: orderId}
            advice: An empty shard says nothing about the others. Do you ask them all, however many are empty?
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
            advice: An entry that leaves a key is a write to that key too. How many WCU a second do the PENDING shards get in all?
          - name: every-order-stored
            never: |
              itemCount("Orders"; "byStatus") | select(. != 5100) | "The index has \(figure(.)) of the 5,100 orders"
            advice: Is each order stored with both index keys, and none given up on?
      - call: oldest
        each: |
          {status: "PAID", due: (saved("start")[:110] | map(.status = "PAID"))}, {status: "PENDING", due: unpaid[:110]}
          | .limit = (10, 100)
        args: '[.status, .limit]'
        checks:
          - *oldest-first
          - name: read-budget
            budget: {rcu: 'if .limit == 10 then 7 else infinite end'}
            advice: Every shard costs at least 0.5 RCU to ask. Do you have more than the writes need, or read more of each than `limit`?
      - {name: thinned, call: markPaid, as: payments, each: outsideOneKey}
      - call: oldest
        each: 'paid("thinned") as $paid | {due: (unpaid | map(select($paid[.orderId] | not))[:110]), limit: (10, 60, 100)}'
        args: '["PENDING", .limit]'
        checks:
          - name: one-shard-has-them-all
            returns: {rows: .due, id: orderId, order: placedAt, first: .limit}
            advice: The oldest orders can all lie in one shard. Do you ask each shard for the whole `limit`?
wrong:
  always-ten: oldest-first
  forgets-leaving: headroom
  too-many: read-budget
  one-paid-key: headroom
  misses-shards: oldest-first
