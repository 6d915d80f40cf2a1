version: 1
story: cases
records: [cases]
sizes: {explore: 600, small: 90, large: 300}
defs: |
  # Every status is well represented in each queue, with priorities on both sides of 80.
  def planted: {"0": 80, "6": 100, "12": 9, "24": 79, "30": 81, "4": 80, "10": 79, "16": 100, "2": 80, "14": 79, "20": 100};
  # The large dataset alone has a backlog of more than 100 urgent cases in one queue.
  def inBacklog($i): $i >= 190 and ($r.cases | length) == 300;
  def cases: [$r.cases | to_entries[] | .key as $i | (.value | {caseId, title, dueAt}) + {
    tenantId: ["t-north", "t-south"][$i % 2],
    region: (if $i % 10 < 8 then "metro" else "coast" end),
    status: ["OPEN", "IN_REVIEW", "CLOSED"][$i % 3],
    priority: (planted["\($i)"] // .value.priority)}
    | if inBacklog($i) then . + {tenantId: "t-north", region: "metro", status: "OPEN", priority: (80 + .priority % 21)} end];
  def casesIn($tenant; $region): [cases[] | select(.tenantId == $tenant and .region == $region)];
  def mostUrgentFirst: sort_by(-.priority);
tables:
  - create: queue.json
    items: cases[]
