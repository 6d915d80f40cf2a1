version: 1
story: shop
records: [orders]
sizes: {explore: 2000, small: 130, large: 330}
defs: |
  def keys($team; $at): .team = $team | .escalatedAt = $at;
  def isGraded: ($r.orders | length) < 2000;
  # Escalated orders whose keys are nearly right. The last two are right.
  def nearMisses:
    [["SUPPORT", "2027-04-10T09:00:31Z"], ["SUPPORT", "2027-04-10T09:00:29Z"], ["SUPPORT", "2101-01-01T00:00:00Z"],
      ["SUPPORT", "2027-04-10T09:00:30.000Z"], ["SUPPORT", "2027-04-10"], ["SUPPORT", "false"], ["support", "2027-04-10T09:00:30Z"],
      ["SUPPORT ", "2027-04-10T09:00:30Z"], ["SUPPORT-2", "2027-04-10T09:00:30Z"], ["BILLING", "2027-04-11T09:00:30Z"],
      ["SUPPORT", "2027-04-10T09:00:30Z"], ["SUPPORT", "2027-04-10T09:00:30Z"]]
    | to_entries[] | .key as $i | .value as [$team, $at]
    | {orderId: "o-\($i + 1)", status: ["CANCELLED", "DELIVERED"][$i % 2], total: 0, note: "", coupon: null, gift: false, lines: []}
    | .escalation = {reason: ["", "Late"][$i % 2], at: "2027-04-10T09:00:30Z"} | keys($team; $at);
  def unusual: nearMisses,
    {orderId: "o-20", escalation: {reason: "Late", at: "2101-01-01T00:00:00.250Z"}},
    ({orderId: "o-21", coupon: null} | keys("BILLING"; "2101-01-01T00:00:00Z")),
    ({orderId: "o-22", note: "No escalation"} | keys("SUPPORT"; "0"));
  # The small table has over 100 strays. The large one has few, with long runs of right orders between them.
  def strayEvery: {"130": 2, "330": 100}[$r.orders | length | tostring] // 20;
  def polluted:
    ([$r.orders[] | select(.escalation).orderId] | sort) as $escalated
    | strayEvery as $every
    | ($r.orders | to_entries[] | .key as $i | .value
      | if .escalation then
          (.orderId as $id | $escalated | index($id) % 6) as $kind
          | keys("SUPPORT"; .escalation.at)
          | [., del(.team), del(.escalatedAt), .team = "false", .escalatedAt = "2026-06-01T09:00:00Z", del(.team, .escalatedAt)][$kind]
        elif $every == 2 and $i >= 110 then .
        elif $i % $every == 0 then keys("false"; .updatedAt)
        elif $i % $every == 1 then keys("SUPPORT"; .updatedAt)
        elif $i % 100 == 2 then keys("NONE"; .updatedAt)
        end),
      (select(isGraded) | unusual);
  def truth: [polluted | del(.team, .escalatedAt)];
tables:
  - create: ../orders.json
    items: polluted
