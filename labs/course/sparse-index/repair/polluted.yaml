version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 60, large: 300}
defs: |
  def keys($team; $at): .team = $team | .escalatedAt = $at;
  def polluted:
    ([$r.orders[] | select(.escalation).orderId] | sort) as $escalated
    | $r.orders | to_entries[] | .key as $i | .value
    | if .escalation then
        (.orderId as $id | $escalated | index($id) % 6) as $kind
        | keys("SUPPORT"; .escalation.at)
        | [., del(.team), del(.escalatedAt), .team = "false", .escalatedAt = "2026-06-01T09:00:00Z", del(.team, .escalatedAt)][$kind]
      elif $i % 20 == 0 then keys("false"; .updatedAt)
      elif $i % 20 == 1 then keys("SUPPORT"; .updatedAt)
      elif $i % 100 == 2 then keys("NONE"; .updatedAt)
      end;
tables:
  - create: ../orders.json
    items: polluted
