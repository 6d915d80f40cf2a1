version: 1
story: cases
records: [cases]
sizes: {explore: 20, small: 20, large: 40}
defs: |
  def moments: ["1990-01-01T00:00:00", "2026-12-31T23:59:59", "2027-03-31T22:00:00",
    "2027-04-01T" + ("08:00:" + ("00", "01", "02", "10", "59"), "08:01:00", "09:00:00", "12:30:00", "13:00:00"),
    "2027-04-10T00:00:00", "2039-10-01T00:00:00", "2099-12-31T23:59:59"];
  # In pairs that share a time. The ids run against the times.
  def notes: moments as $moments | [range(30) as $i | $r.cases[$i % 20] | {
    noteId: "n-\(99 - $i)\(.caseId[5:])",
    at: "\($moments[$i / 2 | floor])Z",
    text: ("\(.summary) " * 100)[:600]}];
  # The newest note does not come last, nor the oldest first.
  def arrivals: notes as $notes | [range(30) | $notes[(. * 7 + 4) % 30]];
  def caseItem: {pk: "case-1042", sk: "CASE", title: "Unlicensed trading"};
tables:
  - create: ../cases.json
    # The second case has a large item, and no notes.
    items: 'caseItem, caseItem + {pk: "case-1043", summary: ("Long. " * 2200)}'
setup:
  - {call: addNote, each: 'arrivals[:20][]', args: '["case-1042", .]'}
