version: 1
world: events.yaml
defs: |
  def elsewhere: {eventId: "e-1", caseId: drawn("case"; ["Case-7", "Case-104"]), at: "2027-04-15T10:00:00+02:00",
    text: " Zoë opened \"#1\"\n", office: {name: "Oslo", floor: 0}};
  # A second apart around the end of a month, so that any mistake in an offset changes the order.
  def zoned: [[0, "Z"], [-210, "-03:30"], [345, "+05:45"], [840, "+14:00"], [-720, "-12:00"], [0, "+00:00"], [-570, "-09:30"], [0, "Z"]]
    | to_entries[] | .value as $zone | .key as $i | "2027-04-30T23:59:56Z" | fromdate + $i | todate
    | {eventId: "z-\(9 - $i)", utc: ., at: inZone($zone)};
  # Ids that become equal if they are cut short, folded to one case or read as numbers.
  def alikeIds: "e-" + ("a", "A", "1-1", "11", "011"), (("a", "b") | "e-\("imported-" * 12)\(.)-in-the-spring-of-2027");
  def planted: zoned, ({eventId: alikeIds, utc: "2099-12-31T23:59:59Z"}, {eventId: "z-99", utc: "1990-01-01T00:00:00Z"} | .at = .utc);
  def sent: events + [planted] | sort_by(.utc);
figures: {sent: events | length}
hints:
  - Convert every time to one zone. Then add something that differs between two events, but is the same when one event arrives twice.
  - text: >-
      {{js:`new Date(event.at).toISOString()`|py:If `local` is the event's `datetime`,
      `local.astimezone(timezone.utc).isoformat()`}} is the same moment in UTC.
    check: in-time-order
  - >-
    Join `EVENT`, the UTC time and `{{js:event.eventId|py:event["eventId"]}}` with `#`, in that order.
scenarios:
  - name: reading the timeline
    steps:
      - {call: record, each: 'planted | {eventId, at, caseId: "case-1042", text: "Imported"}'}
      - call: inKeyOrder
        in: ../reader.mjs
        args: '["case-1042"]'
        checks:
          - name: none-lost
            returns: {view: 'map(.eventId) | unique', rows: sent | map(.eventId)}
            advice: Every event needs its own key. When two events have the same key, the second put replaces the first.
          - name: in-time-order
            returns:
              view: 'INDEX(sent[]; .eventId) as $by | map({eventId, utc: $by[.eventId].utc})'
              rows: 'INDEX(items("Cases")[]; .eventId) as $kept | sent | map(select($kept[.eventId]) | {eventId, utc})'
              id: eventId
              order: utc
            advice: Keys sort as text, from the left. The time must be in one zone, include the seconds, and come before any id.
  - name: delivering some events again
    steps:
      - wait: 5s
      - call: record
        each: 'elsewhere, arrivals[:3][]'
        checks:
          - name: stored-once
            never: |
              items("Cases") | map(select(.pk == "case-1042")) | group_by(.eventId)[] | select(length > 1)
              | "Event \(.[0].eventId) is stored \(length) times"
            advice: >-
              An event that arrives twice must get the same key both times. The key must not depend on chance, a counter
              or the clock.
          - name: whole-events
            state:
              what: The table
              view: 'items("Cases") | map(select(IN(.pk; "case-1042", elsewhere.caseId))) | unique_by(.eventId)'
              rows: 'arrivals + [elsewhere] | map(.pk = .caseId)'
              id: eventId
            advice: Change only the sort key. Store each event as it came, with its caseId as the pk.
          - name: nothing-added
            never: |
              INDEX(arrivals[], elsewhere; .eventId) as $given | first(items("Cases")[] | select(IN(.pk; "case-1042", elsewhere.caseId))
              | ($given[.eventId | strings] | values | keys) as $had | (keys - $had - ["pk", "sk"])[] as $extra
              | "\(.eventId) has gained the attribute \($extra)")
            advice: Store the event as it was given, and add only the keys.
wrong:
  text-as-tie-breaker: none-lost
  local-time: in-time-order
  no-tie-breaker: none-lost
  random-suffix: stored-once
  id-first: in-time-order
  to-the-minute: in-time-order
  relabelled: in-time-order
