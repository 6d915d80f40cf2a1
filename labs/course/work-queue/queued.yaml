version: 1
story: cases
records: [tasks]
sizes: {explore: 20, small: 20, large: 20}
defs: |
  def rank: "\(1100 - .priority | tostring[1:])#\(.createdAt)#\(.taskId)";
  def waiting: $r.tasks[:14] | sort_by(rank);
  def task($i): waiting[$i].taskId;
  def details: {taskId, title, priority, createdAt};
  def queued: details + {state: "OPEN", queueKey: "READY", queueRank: rank};
  def commentFields: if .taskId == task(0) then ["comments", "updatedAt", "version"] else [] end;
  # The first task, if the function has just read it from the table. Only twice, so that an answer that tries again can finish.
  def justRead($function; $step): task(0) as $id
    | select(requests($function)[-1].index == "" and any($rows[]; (.taskId // $id) == $id) and (calls($step) | length) < 2) | $id;
  def lostComments: select((item("Tasks"; {taskId: task(0)}).comments // 0) != (calls("comment") | length))
    | "An officer commented on \(task(0)) after you read it, and the comment is gone";
tables:
  - create: tasks.json
    items: waiting[] | queued
