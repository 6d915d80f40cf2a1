version: 1
story: cases
records: [events]
sizes: {explore: 20, small: 20, large: 40}
defs: |
  def inZone($zone): fromdate + $zone[0] * 60 | todate | rtrimstr("Z") + $zone[1];
  def moments: ["2026-12-31T23:30:00", "2027-04-09T09:00:00", "2027-04-09T13:00:00",
    "2027-04-14T" + ("22:00:00", "22:20:00", "23:00:00", "23:40:00"), "2027-04-15T00:00:" + ("00", "01", "15", "59")] | map(. + "Z");
  # In pairs that share a time and a text, and close enough for zones and seconds to decide the order. The ids run against it.
  def events: moments as $moments | [$r.events[:22] | map(.eventId) | sort | reverse | to_entries[] | .key as $i
    | ($i / 2 | floor) as $pair | $moments[$pair] as $utc
    | {eventId: .value, caseId: "case-1042", text: $r.events[$pair].text, $utc,
       at: ($utc | inZone([[0, "Z"], [0, "Z"], [330, "+05:30"], [-300, "-05:00"], [60, "+01:00"]][($i + 4) % 5]))}];
  def arrivals: events | sort_by(.eventId[-2:]) | map(del(.utc));
tables:
  - create: ../cases.json
setup:
  - {call: record, each: 'arrivals[]'}
