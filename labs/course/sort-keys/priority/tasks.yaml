version: 1
story: cases
records: [tasks, cases]
sizes: {explore: 40, small: 20, large: 40}
defs: |
  # Few priorities, of every width, so that age has ties to break. The last three are a second apart, against the order of their ids.
  def listed: [$r.tasks[:36] | to_entries[] | {
    taskId: .value.taskId, createdAt: .value.createdAt, officerId: "off-7",
    priority: [100, 9, 80, 1, 95, 25, 99, 90, .value.priority][.key % 9]}]
    + [1, 0, 2 | {taskId: "t-\(9 - .)", createdAt: "2027-04-01T08:00:0\(.)Z", officerId: "off-7", priority: 10}];
  # Another officer has many tasks that tie on both priority and age.
  def alike($n): {taskId: "t-\(100 + $n)", createdAt: "2027-04-02T08:00:00Z", officerId: "off-70", priority: 50};
  def imported: [alike(range(2; if ($r.cases | length) > 20 then 99 else 20 end))];
tables:
  - create: ../cases.json
setup:
  - {call: addTask, each: 'listed[], imported[]'}
