version: 1
world: ../sale.yaml
defs: |
  def laterOrder: newOrder | .orderId = idOf(10000 + ((clock[:19] + "Z" | fromdate) / 86400 | floor) * 40 + $n);
hints:
  - You worked out the number of shards in the last step. Each order needs one of them.
  - "`Math.floor(Math.random() * SHARDS)` is a whole number from 0 to SHARDS - 1."
  - "Set ``statusKey: `${order.status}#${shard}` ``, with 12 to 24 shards."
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
            advice: N is any shard number. Do you store the whole order, and start its key with the order's own status?
  - name: 8,000 orders a second
    steps:
      - call: saveOrder
        each: .incoming[]
        args: '[newOrder]'
        load: [{rate: 8000, for: 1200ms}]
        checks:
          - name: headroom
            headroom: {peak: 0.7}
            advice: Are the orders of each single second spread over enough keys to keep every one at 700 WCU or less?
          - name: every-order-stored
            never: |
              itemCount("Orders"; "byStatus") | select(. != 9600)
              | "The index has \(figure(.)) of the 9,600 orders"
            advice: A write that was throttled and given up on is a lost order, and an item without statusKey is never listed. Is each one stored with both index keys?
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
            advice: A reader has to know every key in advance, and query each. Use the status, "#" and a number, with at most 24 numbers.
wrong:
  always-pending: order-kept
  too-few: headroom
  too-many: shard-keys
  shard-per-second: headroom
  drops-throttled: every-order-stored
  new-shards-daily: shard-keys
