version: 1
story: cases
records: [cases]
sizes: {explore: 90, small: 30, large: 90}
defs: |
  # Cases of one month share an openedAt, as after an import, so that pages end inside a tie.
  def cases: [$r.cases | to_entries[] | (.value | {caseId, title, openedAt: (.openedAt[:8] + "01T00:00:00Z"), updatedAt, priority})
    + {region: (if .key % 3 == 0 then "coast" else "metro" end)}];
  def metro: [cases[] | select(.region == "metro")];
tables:
  - create: answer
    items: cases[]
