version: 1
world: ../empty.yaml
defs: |
  # The less urgent of two neighbours is the older, and each of the times is one second from a new minute, hour, day, month or year.
  def priorities: 1, 2, 9, 10, 11, 89, 90, 91, 99, 100 | {priority: ., createdAt: (1740000000 + . * 500000 | todate)};
  def times: "2027-03-09T14:05:00Z", "2027-03-09T13:00:00Z", "2027-03-09T00:00:00Z", "2026-10-01T00:00:00Z", "2026-01-01T00:00:00Z"
    | fromdate - (0, 1) | {priority: 50, createdAt: todate};
  def given: [priorities, times] as $edges
    | $r.tasks[:28] | to_entries | map(.value + ($edges[.key] | if . then .state = "OPEN" end)) | .[20].state = "DONE";
  def changes: given | [(.[0] | .priority = 95), (.[1] | .state = "DONE"), (.[20] | .state = "OPEN")];
  def latest: [calls("saveTask")[].args[0]] | INDEX(.taskId) | map(.);
hints:
  - Which sum gives 0 for priority 100, and 99 for priority 1?
  - "`String(n).padStart(3, \"0\")` gives every number the same width. `createdAt` already sorts as text."
  - Join the padded `100 - task.priority`, a `#` and `task.createdAt`.
scenarios:
  - name: filling the queue
    steps:
      - {call: saveTask, each: 'given[]'}
      - settle: true
        checks: &queued
          - name: only-open-tasks
            state:
              what: The index
              view: items("Tasks"; "queue")
              rows: 'latest | map(select(.state == "OPEN") | {taskId, queueKey: "READY"})'
              id: taskId
            advice: An item is in the index when it has both keys. Do OPEN tasks, and only those, have them after each save?
          - name: fair-order
            never: |
              (latest | INDEX(.taskId)) as $tasks
              | [items("Tasks"; "queue")[] | $tasks[.taskId] + .] | sort_by(.queueRank, -.priority) | . as $q
              | first(range(1; length) | [$q[. - 1], $q[.]] | select(map([-.priority, .createdAt]) as [$a, $b] | $a > $b or ($a != $b and .[0].queueRank == .[1].queueRank)))
              | map("\(.queueRank | tojson) (priority \(.priority), made \(.createdAt))")
              | "The rank \(.[0]) can be served before \(.[1])"
            advice: Ranks are compared byte by byte, and equal ones come in no set order. Does yours start with a fixed-width number that falls as priority rises, and go on with the whole time?
          - name: tasks-stored
            state: {what: The table, view: items("Tasks"), rows: latest, id: taskId}
            advice: Store every task whole, whatever its state.
      - {call: saveTask, each: 'changes[]'}
      - {settle: true, checks: *queued}
wrong:
  unpadded: fair-order
  not-inverted: fair-order
  no-time: fair-order
  done-too: only-open-tasks
  day-only: fair-order
  saves-once: memory
