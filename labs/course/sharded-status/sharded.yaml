version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 150, large: 480}
defs: |
  def crowd: if $r.orders | length == 480 then 100 else 14 end;
  def pending: [$r.orders[] | select(.total % 3 == 0) | {orderId, total, placedAt: (.placedAt[:9] + "1T09:00:00.000Z")}]
    | sort_by(.placedAt) | .[:crowd][].placedAt = "2025-01-01T09:00:00.000Z" | .[-15:][].placedAt = "2027-04-15T08:00:00.000Z"
    | .[0].placedAt = "1999-12-31T23:59:59.999Z" | .[-1].placedAt = "2041-01-01T00:00:00.000Z"
    | reduce range(12) as $i (.; .[crowd + $i].placedAt = "2025-01-03T09:00:00.\(100 + $i * 5 % 7)Z")
    | .[3] += {total: 0, note: "Zoë's \"gift\" #1", insured: false, tags: []};
  def shardOf($i):
    if $i < crowd then drawn("oldest"; [range(12)] - [5])
    elif .placedAt >= "2027-04-15" then 5
    elif $i < crowd + 12 then $i - crowd
    else .total / 3 % 17 % 12 end;
tables:
  # Times are coarse, so that many orders tie, within a shard and across shards.
  # The oldest lie in one shard. So do the newest, and theirs outlasts the others by two pages.
  - create: orders.json
    items: |
      (pending | to_entries[] | .key as $i | .value | . + {status: "PENDING", statusKey: "PENDING#\(shardOf($i))"}),
      (.orders[] | select(.total % 3 != 0) | {orderId, total, placedAt, status: "PAID", statusKey: "PAID#\(.total % 12)"})
