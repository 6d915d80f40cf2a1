version: 1
world: ../shop.yaml
explore: {lag: 2s}
defs: |
  def complaint: {reason: "Parcel damaged", at: "2027-04-15T08:\(drawn("minute"; [range(10; 30)])):00Z"};
  def laterComplaint: {reason: "Still no reply", at: "2027-04-15T08:45:00Z"};
  def another: first(escalatedIds[] | select(. != "o-100007"));
  def plainOrder: first($r.orders[] | select(.escalation == null and .orderId != "o-100042")).orderId;
  def afterCall($made):
    if $made.function == "escalate" then .escalation = $made.args[1]
    elif $made.function == "annotate" then .note = $made.args[1]
    elif $made.function == "close" then .escalation = null | .status = $made.args[1]
    else .escalation = null end;
  # The orders that the calls so far have named, as those calls should have left them.
  def changed: [calls | group_by(.args[0])[] | reduce .[] as $made (order(.[0].args[0]); afterCall($made)) | anyTime];
  def listed:
    changed as $changed | [($r.orders[] | select(.escalation and (IN(.orderId; $changed[].orderId) | not))), $changed[]]
    | map(select(.escalation) | {orderId, team: "SUPPORT", escalatedAt: .escalation.at});
  def apart:
    members as $members | calls | map(.args[0]) | unique[] | stored(.) | select(. != null)
    | if .escalation != null and (IN(.orderId; $members[]) | not) then "Order \(.orderId) is escalated but is not in the index"
      elif .escalation == null and IN(.orderId; $members[]) then "Order \(.orderId) is in the index but is not escalated"
      else empty end;
hints:
  - Go through each function. After each single request, do the escalation and the index keys agree?
  - Each function needs just one update. `close` has to take the order out of the index as well.
  - "Clauses follow each other with no comma between them: `SET #status = :s REMOVE escalation, team, escalatedAt`."
scenarios:
  - name: escalating, resolving and closing
    steps:
      - hold: [replicas]
      - {call: resolve, args: '["o-100007"]'}
      - {call: close, each: '[another, "CANCELLED"], [plainOrder, "DELIVERED"]', args: .}
      - call: escalate
        args: '["o-100042", complaint]'
        checks: &in-step
          - name: state-changed
            state: {what: The table, view: '[stored(changed[].orderId) // empty | anyTime]', rows: changed, id: orderId}
            advice: Does each function make the change in the task's table, and keep the rest of the order?
          - &listed
            name: index-matches-state
            state: {what: The index, view: items("Orders"; "escalated"), rows: listed, id: orderId}
            advice: >-
              Entering takes both keys, with the time from escalation.at, and leaving takes a REMOVE.
              Does every way into and out of the state see to that, each time?
      - {call: resolve, args: '["o-100042"]'}
      - {call: escalate, each: 'complaint, laterComplaint', args: '["o-100007", .]', checks: *in-step}
      - {call: close, args: '["o-100007", "DELIVERED"]', checks: *in-step}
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
            state: {what: The table, view: '[stored(changed[].orderId) // empty | anyTime]', rows: changed, id: orderId}
            advice: Putting back an item that you have read undoes any change since the read. Can you write only your own attributes?
          - *listed
  - name: being killed between requests
    steps:
      - {call: escalate, args: '["o-100042", complaint]', crash: stop}
      - {call: resolve, args: '["o-100007"]', crash: stop}
      - call: close
        args: '[another, "CANCELLED"]'
        crash: stop
        checks:
          - name: survives-a-crash
            never: apart
            advice: A process can die between any two requests. Can one request change both the state and the keys?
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
