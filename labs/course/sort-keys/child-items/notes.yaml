version: 1
story: cases
records: [cases]
sizes: {explore: 20, small: 20, large: 40}
defs: |
  def notes: [range(30) as $i | $r.cases[$i % 20] | {
    noteId: "n-\(.caseId[5:])\($i)",
    at: ("2027-04-01T08:00:00Z" | fromdate + ($i / 2 | floor) * 3600 | todate),
    text: ("\(.summary) " * 100)[:600]}];
  # The newest note does not come last, nor the oldest first.
  def arrivals: notes as $notes | [range(30) | $notes[(. * 7 + 4) % 30]];
  def caseItem: {pk: "case-1042", sk: "CASE", title: "Unlicensed trading"};
tables:
  - create: ../cases.json
    items: caseItem
setup:
  - {call: addNote, each: 'arrivals[:20][]', args: '["case-1042", .]'}
