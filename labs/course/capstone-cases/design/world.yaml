version: 1
story: cases
records: [regions, cases, tasks, events, incoming]
sizes: {explore: 100, small: 20, large: 110}
defs: |
  def whole: del(.updatedAt, .tenantId) + {dossier: ("Evidence on file for \(.caseId). " * 95)};
tables:
  - create: answer
setup:
  - {call: createCase, each: '.cases[] | whole'}
  - {call: addTask, each: '.tasks[]'}
  - {call: addEvent, each: '.events[]'}
