version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 150, large: 400}
defs: |
  def pending: [$r.orders[] | select(.total % 3 == 0) | {orderId, total, placedAt: (.placedAt[:9] + "1T09:00:00.000Z")}]
    | sort_by(.placedAt) | .[:14][].placedAt = "2025-01-01T09:00:00.000Z" | .[-15:][].placedAt = "2027-04-15T08:00:00.000Z";
  def shardOf($i):
    if $i < 14 then drawn("oldest"; [range(12)] - [5])
    elif .placedAt >= "2027-04-15" then 5
    elif $i < 26 then $i - 14
    else .total / 3 % 17 % 12 end;
tables:
  # Times are coarse, so that many orders tie, within a shard and across shards.
  # The oldest lie in one shard. So do the newest, and theirs outlasts the others by two pages.
  - create: orders.json
    items: |
      (pending | to_entries[] | .key as $i | .value | . + {status: "PENDING", statusKey: "PENDING#\(shardOf($i))"}),
      (.orders[] | select(.total % 3 != 0) | {orderId, total, placedAt, status: "PAID", statusKey: "PAID#\(.total % 12)"})
