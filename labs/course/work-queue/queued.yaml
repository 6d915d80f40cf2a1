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
  def lostComments: select((item("Tasks"; {taskId: task(0)}).comments // 0) != (calls("comment") | length))
    | "An officer commented on \(task(0)) after you read it, and the comment is gone";
tables:
  - create: tasks.json
    items: waiting[] | queued
