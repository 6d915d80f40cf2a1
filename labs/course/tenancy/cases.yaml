version: 1
story: cases
records: [cases]
sizes: {explore: 200, small: 30, large: 60}
defs: |
  # Two cases of each tenant were opened in the same second.
  def cases: [$r.cases | group_by(.tenantId)[] | sort_by(.openedAt) | if length > 2 then .[2].openedAt = .[1].openedAt end | .[]];
  def casesOf($tenant): cases | map(select(.tenantId == $tenant)) | sort_by(.openedAt);
tables:
  - create: cases.json
    items: 'cases[] | {pk: "\(.tenantId)#\(.caseId)", tenantId, caseId, externalRef, title, status, openedAt}'
