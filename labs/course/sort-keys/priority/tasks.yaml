version: 1
story: cases
records: [tasks, cases]
sizes: {explore: 40, small: 20, large: 40}
defs: |
  # Seconds or years apart, against the order of their ids.
  def aged: ["1990-01-01T00:00:00", "2026-12-31T23:59:59", "2027-04-01T" + ("08:00:" + ("00", "01", "02"), "13:00:00"),
      "2050-06-01T00:00:00", "2060-06-01T00:00:00", "2099-12-31T23:59:59"]
    | to_entries | map({taskId: "t-\(9 - .key)", createdAt: "\(.value)Z", officerId: "off-7", priority: 10}) | .[2:] + .[:2];
  # Each is newer than the tasks of the priority just below it.
  def newer: [2, 11, 81, 91 | {
    taskId: "t-p\(.)", createdAt: "2099-12-31T23:59:59Z", officerId: "off-7", priority: ., title: " Ring Zoë about \"#\(.)\"\n", done: false}];
  # Few priorities, of every width, so that age has ties to break.
  def listed: [$r.tasks[:36] | to_entries[] | {
    taskId: .value.taskId, createdAt: .value.createdAt, officerId: "off-7",
    priority: [100, 9, 80, 1, 95, 25, 99, 90, .value.priority][.key % 9]}]
    + aged + newer;
  # Ids that become equal if they are cut short, folded to one case or read as numbers.
  def alikeIds: ["t-" + ("a", "A", "1-10", "0110"), (("a", "b") | "task-\("imported-" * 12)\(.)-in-the-spring-of-the-year-2027")];
  # Another officer has many tasks that tie on both priority and age.
  def alike($n): {taskId: (alikeIds[$n] // "t-\(100 + $n)"), createdAt: "2027-04-02T08:00:00Z", officerId: "off-70", priority: 50};
  def imported: [alike(range(2; if ($r.cases | length) > 20 then 99 else 20 end))];
tables:
  - create: ../cases.json
setup:
  - {call: addTask, each: 'listed[], imported[]'}
