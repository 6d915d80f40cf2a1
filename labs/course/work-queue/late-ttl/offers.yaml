version: 1
story: cases
records: [tasks]
sizes: {explore: 40, small: 20, large: 40}
defs: |
  def start: "2027-04-15T09:00:00Z" | fromdate;
  # Seconds from the start. Some lie on each side of the two moments at which the offers are read, and some very far off.
  def lifetimes: [null, -600, -1, 0, 1, 900, null, 3599, 3600, 3601, -90000, 7200, null, 40000000, -start, 250000000000, null, 3000000000];
  def offers: $r.tasks | sort_by(.taskId) | to_entries | map(lifetimes[.key % 18] as $left
    | {officerId: (if .key < 18 then "off-7" else "off-8" end)} + (.value | {taskId, title})
    | if $left then .expiresAt = start + $left end);
  def live($now): offers | map(select(.officerId == "off-7" and (.expiresAt // infinite) > $now));
tables:
  - create: offers.json
    items: offers[]
