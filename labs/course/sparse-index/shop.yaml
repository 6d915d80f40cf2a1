version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 60, large: 1200}
defs: |
  def escalatedIds: [$r.orders[] | select(.escalation).orderId];
  def members: items("Orders"; "escalated") | map(.orderId);
  def stored($id): item("Orders"; {orderId: $id});
  def order($id): first($r.orders[] | select(.orderId == $id));
  # An answer may set updatedAt, but not lose it.
  def anyTime: if .updatedAt then .updatedAt = "a time" end;
tables:
  - create: orders.json
    items: .orders[] | if .escalation then .team = "SUPPORT" | .escalatedAt = .escalation.at end
