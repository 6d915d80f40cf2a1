version: 1
story: cases
records: [cases]
sizes: {explore: 200, small: 40, large: 130}
defs: |
  # Runs of three share a time, as after an import, so that pages end inside a tie.
  # Urgent cases come in clusters, with gaps of up to seven pages between them. All of coast is urgent.
  # Some ids have more parts, and some cases lack urgent. Plain base64 turns one region's ??? and ~~~ into / and +.
  # That name also has every ASCII punctuation mark, so none is safe as a delimiter.
  def isles: "St. Łucja's Isles ???~~~ " + "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
  def cases: ($r.cases[0].priority % 5) as $shift | [$r.cases | to_entries[] | .key as $i | .value | {
    caseId: (if IN($i; 1, 2, 5, 6, 7) then "\(.caseId)-Part-0\($i)" else .caseId end),
    title: (if IN($i; 6, 7) then "Noise" else .title end),
    region: (if $i < 4 then isles elif $i < 12 then "coast" else "metro" end),
    openedAt: ("2027-01-04T09:00:00Z" | fromdate + ($i / 3 | floor) * 86461 | todate),
    urgent: ($i >= 4 and $i < 12 or ($i + $shift) % 42 >= 29 and ($i < 45 or $i > 100))}
    | if $i % 4 == 1 and (.urgent | not) then del(.urgent) end];
  # An officer files this one after the table has been filled.
  def filed: {caseId: "case-7", title: "Late report", region: "coast", openedAt: "2027-01-03T09:00:00Z", urgent: true};
  def casesIn($region): [filed, cases[] | select(.region == $region)];
  # Only the large dataset has the region archive: one urgent case, over 100 pages without any, and then 105 more.
  def archived: if ($r.cases | length) == 130 then 1200 else 0 end;
  def oldCase: {caseId: "old-\(.)", title: "Old", region: "archive", openedAt: (1.7e9 + . * 60 | todate), urgent: (. == 0 or . >= 1095)};
  def sizeOf($region): if $region == "archive" then archived else casesIn($region) | length end;
  def urgentIn($region):
    if $region == "archive" and archived > 0 then [0, range(1095; archived) | oldCase]
    else casesIn($region) | map(select(.urgent)) end;
  def listed: map({caseId, title, openedAt});
tables:
  - create: cases.json
    items: 'cases[], (range(archived) | oldCase)'
