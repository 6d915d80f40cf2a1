version: 1
story: cases
records: [tasks]
sizes: {explore: 200, small: 20, large: 120}
defs: |
  def at($minutes): "2027-04-15T09:00:00Z" | fromdate + (60 * $minutes | round) | todate;
  # One deadline passed long ago, and two lie just before and just after the first sweep.
  def tasks: [-15000000, 6, 7, 7, 9, 60.48, 60.55, 90] as $soon | $r.tasks[:120] | to_entries | map(.key as $i | .value | {taskId, title} +
    if $soon[$i] then {state: "OPEN", dueAt: at($soon[$i])}
    elif $i % 10 > 0 then {state: "OPEN", dueAt: at(1440 + $i)} else {state: "DONE", dueAt: at(-$i)} end);
  def task($i): $r.tasks[$i].taskId;
  def commentFields: if .taskId == task(0) then ["comments", "updatedAt", "version"] else [] end;
  # The first task, if the function has just read it from the table. Only twice, so that an answer that tries again can finish.
  def justRead($function; $step): task(0) as $id
    | select(requests($function)[-1].index == "" and any($rows[]; (.taskId // $id) == $id) and (calls($step) | length) < 2) | $id;
  def lostComments: select((item("Tasks"; {taskId: task(0)}).comments // 0) != (calls("comment") | length))
    | "An officer commented on \(task(0)) after you read it, and the comment is gone";
tables:
  - create: tasks.json
    items: tasks[] | if .state == "OPEN" then .upcomingKey = "OPEN" end
