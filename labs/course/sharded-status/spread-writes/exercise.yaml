version: 1
world: ../sale.yaml
defs: |
  def laterOrder: newOrder | .orderId = idOf(10000 + ((clock[:19] + "Z" | fromdate) / 86400 | floor) * 40 + $n);
hints:
  - You worked out the number of shards in the last exercise. Each order needs one of them.
  - "{{js:`Math.floor(Math.random() * 12)`|py:`random.randrange(12)`}} is a whole number from 0 to 11."
  - >-
    {{js:Put that number in `const shard`. Then set `statusKey` to
    `order.status + "#" + shard`.|py:Replace `shard = 0` with `shard = random.randrange(12)`.}}
scenarios:
  - name: orders in several statuses
    steps:
      - call: saveOrder
        each: '.incoming[:4][]'
        args: '[. + extras | .status = ["PAID", "PENDING", "SHIPPED", "CANCELLED"][$n]]'
        checks:
          - name: order-kept
            state:
              what: Orders
              view: 'items("Orders") | map(.statusKey |= (tostring | sub("#[0-9]+$"; "#N")))'
              rows: 'calls | map(.args[0] | .statusKey = "\(.status)#N")'
              id: orderId
            advice: Store the whole order. Its statusKey must be its own status, "#" and a shard number. N stands for any shard number.
  - name: 8,000 orders a second
    steps:
      - call: saveOrder
        each: .incoming[]
        args: '[newOrder]'
        load: [{rate: 8000, for: 1200ms}]
        checks:
          - name: headroom
            headroom: {peak: 0.7}
            advice: The orders of each single second must be spread over enough shards, so that none gets more than 700 WCU.
          - name: every-order-stored
            never: |
              itemCount("Orders"; "byStatus") | select(. != 9600)
              | "The index has \(figure(.)) of the 9,600 orders"
            advice: Every order must be stored with both index keys. If its write is throttled and never succeeds, the order is lost.
      # Each wait leads to another month, the next day of the week and another time of day.
      - &weeks {wait: 1201h11m}
      - &more {call: saveOrder, each: '.incoming[:40][]', args: '[laterOrder]'}
      - *weeks
      - *more
      - *weeks
      - *more
      - *weeks
      - *more
      - *weeks
      - *more
      - *weeks
      - *more
      - checks:
          - name: shard-keys
            never: |
              partitionKeys("Orders"; "byStatus")
              | (select(length > 24) | "The orders went to \(length) different keys"),
                first(.[] | select(test("^PENDING#[0-9]+$") | not) | "There is a key \(tojson)")
            advice: A reader must know every key in advance. Use the status, "#" and a number, with at most 24 different numbers.
wrong:
  always-pending: order-kept
  too-few: headroom
  too-many: shard-keys
  shard-per-second: headroom
  drops-throttled: every-order-stored
  new-shards-daily: shard-keys
