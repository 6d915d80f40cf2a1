version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 60, large: 300}
defs: |
  def escalatedIds: [$r.orders[] | select(.escalation).orderId];
  def members: items("Orders"; "escalated") | map(.orderId);
  def stored($id): item("Orders"; {orderId: $id});
  def order($id): first($r.orders[] | select(.orderId == $id));
  # An answer may set updatedAt, but not lose it.
  def anyTime: if .updatedAt then .updatedAt = "a time" end;
  def withKeys: if .escalation then .team = "SUPPORT" | .escalatedAt = .escalation.at end;
  def changedBesides($id):
    (items("Orders") | INDEX(.orderId)) as $now | ($r.orders | map(withKeys) | INDEX(.orderId)) as $before
    | $before + $now | keys[] | select(. != $id and $now[.] != $before[.]) | "Order \(.) was changed too";
tables:
  - create: orders.json
    items: .orders[] | withKeys
