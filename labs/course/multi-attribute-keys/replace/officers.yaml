version: 1
story: cases
records: [cases]
sizes: {explore: 600, small: 60, large: 260}
defs: |
  # In the large dataset alone, one officer has a backlog of more than 100 open cases.
  def inBacklog($i): $i >= 130 and ($r.cases | length) == 260;
  # Each tenant numbers its own officers.
  def cases: [$r.cases | to_entries[] | .key as $i | (.value | {caseId, title, dueAt}) + {
    tenantId: ["t-north", "t-south"][$i % 2],
    officerId: (if $i % 10 < 6 then "off-7" else "off-2" end),
    status: ["OPEN", "IN_REVIEW", "CLOSED"][$i % 3]}
    | if inBacklog($i) then . + {tenantId: "t-north", officerId: "off-7", status: "OPEN"} end];
tables:
  - create: answer
    items: 'cases[] | .workPk = "\(.tenantId)#\(.officerId)" | .workSk = "\(.status)#\(.dueAt)"'
