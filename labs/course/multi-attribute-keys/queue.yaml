version: 1
story: cases
records: [cases]
sizes: {explore: 600, small: 90, large: 300}
defs: |
  # Every status is well represented in each queue, with priorities on both sides of 80.
  def planted: {"0": 80, "6": 100, "12": 9, "24": 79, "30": 81, "4": 80, "10": 79, "16": 100, "2": 80, "14": 79, "20": 100, "22": 1};
  # The large dataset alone has a backlog of more than 100 urgent cases in one queue.
  def inBacklog($i): $i >= 190 and ($r.cases | length) == 300;
  # There, the other two statuses of that queue have more than 100 cases as well.
  def routine: select(($r.cases | length) == 300) | range(160)
    | {caseId: "case-r\(.)", title: "Routine", dueAt: "2027-06-01T12:00:00Z", tenantId: "t-north", region: "metro",
       status: ["IN_REVIEW", "CLOSED"][. % 2], priority: (1 + . % 79)};
  # Queues with one status only, and cases that tie on every sort attribute.
  def sparse: (["Far Coast", "CLOSED"], ["hills", "OPEN"]) as [$region, $status] | (1, 2)
    | {caseId: "case-\($status)-\(.)", title: "Appeal", dueAt: "2027-06-01T12:00:00Z", tenantId: "T-East", $region, $status, priority: 50};
  def cases: [$r.cases | to_entries[] | .key as $i | (.value | {caseId, title, dueAt}) + {
    tenantId: ["t-north", "t-south"][$i % 2],
    region: (if $i % 10 < 8 then "metro" else "coast" end),
    status: ["OPEN", "IN_REVIEW", "CLOSED"][$i % 3],
    priority: (planted["\($i)"] // .value.priority)}
    | if $i == 0 then . + {escalatedBy: "off-7", dueAt: "2101-01-01T00:00:00Z"} end
    | if inBacklog($i) then . + {tenantId: "t-north", region: "metro", status: "OPEN", priority: (80 + .priority % 21)} end]
    + [routine, sparse];
  def casesIn($tenant; $region): [cases[] | select(.tenantId == $tenant and .region == $region)];
  def mostUrgentFirst: sort_by(-.priority);
tables:
  - create: queue.json
    items: cases[]
