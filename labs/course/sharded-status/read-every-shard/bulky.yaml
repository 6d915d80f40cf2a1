version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 150, large: 400}
defs: |
  def pending: [$r.orders[] | select(.total % 3 == 0) | {orderId, total, placedAt, status: "PENDING"}]
    | .[0].placedAt as $tie | .[1, 9, 10].placedAt = $tie
    | reduce range(12; 18) as $i (.; .[$i].placedAt = "2026-03-01T09:00:00.\(100 + $i * 5 % 7)Z")
    | .[18].placedAt = "1999-12-31T23:59:59.999Z" | .[19].placedAt = "2041-01-01T00:00:00.000Z"
    | .[20] += {total: 0, note: "Zoë's \"gift\" #1", insured: false, tags: []} | del(.[21].total);
  # The large dataset has one shard of very many orders, and a small one has an empty shard.
  def shardOf($i; $bulky):
    ($r.orders | length) as $size
    | if $i < 8 or ($size == 400 and $i >= 32) or ($size == 150 and $i % 12 == 4) then $bulky else $i % 12 end;
tables:
  # A few long manifests take one shard past a page.
  - create: ../orders.json
    items: |
      drawn("bulky"; [range(12)] - [4]) as $bulky
      | (pending | to_entries[] | .value + {statusKey: "PENDING#\(shardOf(.key; $bulky))"}
          + if .key < 8 then {manifest: ("1 pallet; " * 25000)} else {} end),
        (.orders[] | select(.total % 3 != 0) | {orderId, total, placedAt, status: "PAID", statusKey: "PAID#\(.total % 12)"})
