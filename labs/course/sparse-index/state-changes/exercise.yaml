version: 1
world: ../shop.yaml
explore: {lag: 2s}
defs: |
  def complaint: {reason: "Parcel damaged", at: "2027-04-15T08:\(drawn("minute"; [range(10; 30)])):00Z"};
  def laterComplaint: {reason: "Still no reply", at: "2027-04-15T08:45:00Z"};
  def another: first(escalatedIds[] | select(. != "o-100007"));
  def plainOrder: first($r.orders[] | select(.escalation == null and .orderId != "o-100042")).orderId;
  def third: (escalatedIds - ["o-100007"])[1];
  def delivered($n): [$r.orders[] | select(.status == "DELIVERED" and .orderId != plainOrder)][$n].orderId;
  # A second escalation may differ from the first in one respect only, or in none.
  def repeats:
    [delivered(0), complaint], [delivered(0), (complaint | .reason = "Zoë's \"box\" #2\\3\nwas WET ")],
    [delivered(1), complaint], [delivered(1), (complaint | .at |= .[:17] + "01Z")],
    [delivered(2), laterComplaint], [delivered(2), complaint],
    [delivered(3), complaint], [delivered(3), laterComplaint], [delivered(3), complaint],
    [delivered(4), {reason: "", at: "2101-01-01T00:00:00.250Z"}],
    [third, (order(third).escalation | {reason, at})],
    [another, complaint], (delivered(5, 6, 7) | [., complaint]);
  def afterCall($made):
    if $made.function == "escalate" then .escalation = $made.args[1]
    elif $made.function == "annotate" then .note = $made.args[1]
    elif $made.function == "close" then .escalation = null | .status = $made.args[1]
    else .escalation = null end;
  # The orders that the calls so far have named, as those calls should have left them.
  def changed: [calls | group_by(.args[0])[] | reduce .[] as $made (order(.[0].args[0]); afterCall($made)) | anyTime
    | .escalationFields = (.escalation | if . then keys end)];
  # A NULL attribute is still there, and so is a field left over from an earlier escalation.
  def storedNow: [calls | map(.args[0]) | unique[] | stored(.) // empty | anyTime
    | if has("escalation") then .escalationFields = (.escalation | objects // {} | keys) end];
  def listed:
    changed as $changed | [($r.orders[] | select(.escalation and (IN(.orderId; $changed[].orderId) | not))), $changed[]]
    | map(select(.escalation) | {orderId, team: "SUPPORT", escalatedAt: .escalation.at});
  def apart:
    members as $members | calls | map(.args[0]) | unique[] | stored(.) | select(. != null)
    | if .escalation != null and (IN(.orderId; $members[]) | not) then "Order \(.orderId) is escalated but is not in the index"
      elif .escalation == null and IN(.orderId; $members[]) then "Order \(.orderId) is in the index but is not escalated"
      elif .escalation != null and .escalatedAt != .escalation.at then "Order \(.orderId) is listed at another time than its escalation's"
      else empty end;
hints:
  - text: Look at each function. After every single request, the escalation and the index keys must agree.
    check: survives-a-crash
  - Each function needs only one update. `resolve` and `close` must both take the order out of the index.
  - "Write no comma between `SET` and `REMOVE`: `SET #status = :s REMOVE escalation, team, escalatedAt`."
scenarios:
  - name: escalating, resolving and closing
    steps:
      - {call: escalate, args: '[delivered(7), complaint]'}
      - hold: [replicas]
      - {call: resolve, each: '"o-100007", delivered(5, 7, 8, 8)'}
      - call: close
        each: '[another, "CANCELLED"], [plainOrder, "DELIVERED"], [delivered(6), "DELIVERED"], [delivered(9), "CANCELLED"]'
        args: .
      - call: escalate
        args: '["o-100042", complaint]'
        checks: &in-step
          - name: state-changed
            state: {what: The table, view: storedNow, rows: changed, id: orderId}
            advice: Each function must make the change that the lesson's table describes, and keep the rest of the order.
          - &listed
            name: index-matches-state
            state: {what: The index, view: items("Orders"; "escalated"), rows: listed, id: orderId}
            advice: >-
              An escalated order needs team and escalatedAt, with the time from escalation.at. Any other order must leave
              the index, with REMOVE. Check all three functions.
      - {call: escalate, each: '["o-100007", complaint], ["o-100007", laterComplaint], repeats', args: ., checks: *in-step}
      - {call: resolve, each: '"o-100042", delivered(5)'}
      - call: close
        each: '("o-100007", delivered(6, 9) | [., "DELIVERED"]), [another, "CANCELLED"]'
        args: .
        checks: *in-step
  - name: sharing the orders with the service desk
    steps:
      - race:
          - {call: escalate, args: '["o-100042", complaint]'}
          - {call: annotate, in: desk.mjs, args: '["o-100042", "Customer called"]'}
      - race:
          - {call: resolve, args: '["o-100007"]'}
          - {call: annotate, in: desk.mjs, args: '["o-100007", "Refund sent"]'}
      - race:
          - {call: close, args: '[another, "DELIVERED"]'}
          - {call: annotate, in: desk.mjs, args: '[another, "Left with a neighbour"]'}
        checks:
          - name: other-changes-kept
            state: {what: The table, view: storedNow, rows: changed, id: orderId}
            advice: >-
              Another service changed the order at the same moment, and both changes must be stored. Use an update that
              names only your own attributes.
          - *listed
  - name: being killed between requests
    steps:
      - {call: escalate, args: '["o-100042", complaint]', crash: stop}
      - {call: escalate, args: '[third, laterComplaint]', crash: stop}
      - {call: resolve, args: '["o-100007"]', crash: stop}
      - call: close
        args: '[another, "CANCELLED"]'
        crash: stop
        checks:
          - name: survives-a-crash
            never: apart
            advice: A server can stop between any two requests. Change the escalation and the index keys in one update.
wrong:
  two-writes: survives-a-crash
  says-false: index-matches-state
  close-keeps-keys: index-matches-state
  puts-back: other-changes-kept
  one-key: index-matches-state
equivalent:
  "resolve UpdateItem(Orders) lose-attribute *team*": Removing escalatedAt alone takes the order out of the index.
  "resolve UpdateItem(Orders) lose-attribute *escalatedAt*": Removing team alone takes the order out of the index.
  "close UpdateItem(Orders) lose-attribute *team*": Removing escalatedAt alone takes the order out of the index.
  "close UpdateItem(Orders) lose-attribute *escalatedAt*": Removing team alone takes the order out of the index.
