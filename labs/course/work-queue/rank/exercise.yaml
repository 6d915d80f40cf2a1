version: 1
world: ../empty.yaml
defs: |
  # The less urgent of two neighbours is the older.
  def priorities: (1, 2, 9, 10, 11, 15, 16, 84, 85, 89, 90, 91, 99, 100 | {priority: ., createdAt: (1740000000 + . * 500000 | todate)}),
    {priority: 49, createdAt: "2020-01-01T00:00:00Z"}, {priority: 51, createdAt: "2099-12-31T23:59:59Z"};
  # Pairs that are one second apart: within a minute, and across a minute, an hour, a day, a month, a year and 2^31 seconds.
  def times: "2027-03-09T14:05:11Z", "2027-03-09T14:05:10Z", "2027-03-09T14:05:00Z", "2027-03-09T13:00:00Z", "2027-03-09T00:00:00Z",
    "2026-10-01T00:00:00Z", "2026-01-01T00:00:00Z", "2038-01-19T03:14:08Z" | fromdate - (0, 1) | {priority: 50, createdAt: todate};
  # One priority over the whole range of years, so that a count of seconds from any start outgrows a width that is too small.
  def decades: "2020-01-01T00:00:00Z", (2021, 2024, 2035, 2045, 2052, 2060, 2075, 2090 | "\(.)-06-01T00:00:00Z"), "2099-12-31T23:59:59Z"
    | {priority: 50, createdAt: .};
  # The ids run against the fair order, so a rank that leaves anything to the id is wrong.
  def edges: [priorities, times, decades] | sort_by(-.priority, .createdAt) | to_entries
    | map(.value + {taskId: "edge-\(99 - .key)", title: "An edge", state: "OPEN"});
  def extras: {note: "Zoë's \"draft\" #2", attempts: 0, urgent: false, summary: "", tags: [], origin: {desk: 4}};
  def given: ($r.tasks[:6] | map(. + extras | .state = "OPEN") | .[2].state = "DONE") + edges;
  def changes: given | [(.[0] | .priority = 95), (.[1] | .state = "DONE"), (.[2] | .state = "OPEN"),
    (.[3] | .title = "A new title" | del(.note)), (.[4] | (.state = "DONE"), .), (.[5] | .priority = 50 | ., (.createdAt = "2021-01-01T00:00:00Z")),
    (.[6] | .priority = 3), (.[7] | .state = "DONE" | ., (.title = "Done, and renamed")),
    (.[8] | (.note = "Dropped by the next save"), .)];
  def latest: [calls("saveTask")[].args[0]] | INDEX(.taskId) | map(.);
hints:
  - text: Find a calculation that gives 0 for priority 100, and 99 for priority 1.
    check: fair-order
  - text: '{{js:`String(n).padStart(3, "0")`|py:`f"{n:03}"`}} gives every number the same width. `createdAt` already sorts as text.'
    check: fair-order
  - 'Join the padded {{js:`100 - task.priority`, a `#` and `task.createdAt`|py:`100 - task["priority"]`, a `#` and `task["createdAt"]`}}.'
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
            advice: After each save, the index must hold every OPEN task and no other. An item is in the index when it has both keys.
          - name: fair-order
            never: |
              (latest | INDEX(.taskId)) as $tasks
              | [items("Tasks"; "queue")[] | $tasks[.taskId] + .] | sort_by(.queueRank, -.priority) | . as $q
              | first(range(1; length) | [$q[. - 1], $q[.]] | select(map([-.priority, .createdAt]) as [$a, $b] | $a > $b or ($a != $b and .[0].queueRank == .[1].queueRank)))
              | map("\(.queueRank | tojson) (priority \(.priority), made \(.createdAt))")
              | "The rank \(.[0]) can be served before \(.[1])"
            advice: >-
              Ranks must sort by highest priority, and then by oldest time, for all years from 2020 to 2099. They are
              compared byte by byte, so each part needs a fixed width. Equal ranks come in any order.
          - name: tasks-stored
            state: {what: The table, view: items("Tasks"), rows: 'latest | map({note: null} + .)', id: taskId}
            advice: Store every task whole, in any state. A save must replace the old item completely.
          - name: nothing-added
            never: |
              INDEX(latest[]; .taskId) as $given | first(items("Tasks")[]
              | ($given[.taskId | strings] | values | keys) as $had | (keys - $had - ["queueKey", "queueRank"])[] as $extra
              | "\(.taskId) has gained the attribute \($extra)")
            advice: Store the task as you got it. Add only queueKey and queueRank.
      - hold: [replicas]
      - {call: saveTask, each: 'changes[]'}
      - {settle: true, checks: *queued}
wrong:
  unpadded: fair-order
  not-inverted: fair-order
  no-time: fair-order
  done-too: only-open-tasks
  day-only: fair-order
  nine-digits: fair-order
  saves-once: tasks-stored
