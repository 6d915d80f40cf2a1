version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 150, large: 1200}
defs: |
  def escalate: .escalation //= {reason: "Parcel damaged", at: .updatedAt};
  # In the small table, over 100 orders are escalated.
  def everyOrder: $r.orders | if length == 150 then (.[:105] | map(escalate)) + .[105:] end;
  def escalated: [everyOrder[] | select(.escalation)];
tables:
  - create: ../orders.json
    items: everyOrder[] | if .escalation then .team = "SUPPORT" | .escalatedAt = .escalation.at end
