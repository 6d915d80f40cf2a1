version: 1
story: shop
records: [orders, incoming]
sizes: {explore: 40, small: 28, large: 104}
defs: |
  # Text that a shell can spoil, attributes that few orders have, and orders with an odd total or none.
  def orders: $r.orders
    | .[0].note = "Ring  twice, say \"it's me\" * $HOME `id` 100%\nC:\\new\\door\tZoë "
    | .[1] += {note: "", gift: false, tags: [], parcel: {kg: 0.25, sizes: [1, "2", null]}}
    | .[2] += {customerId: "c-900", total: 0} | .[3] += {customerId: "c-900", total: -12.5}
    | .[4] |= (.customerId = "c-900" | del(.total));
tables:
  - create: ../orders.json
    items: orders[]
