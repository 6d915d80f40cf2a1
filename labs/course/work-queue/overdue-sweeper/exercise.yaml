version: 1
world: deadlines.yaml
hints:
  - Which key condition on `upcoming` finds just the tasks that are due?
  - For each, set one key and remove the other in one update. Its condition must repeat both reasons for picking the task.
  - "Query `dueAt < :now`. Update with `SET overdueKey = :o REMOVE upcomingKey`, if `attribute_exists(upcomingKey) AND dueAt < :now`."
scenarios:
  - name: two sweeps, an hour apart
    steps:
      - wait: 1h30s
      - call: sweep
        meanwhile:
          - {call: comment, in: ../office.mjs, as: officer, args: '[task(0)]'}
        checks:
          - name: read-budget
            budget: {read: 15}
            advice: The index is sorted by dueAt. Can the key condition stop at the present?
      - settle: true
        checks:
          - name: overdue-marked
            state: {what: The index overdue, view: items("Tasks"; "overdue"), rows: 'tasks[:6] | map({taskId, dueAt, overdueKey: "OVERDUE"})', id: taskId}
            advice: Time passing moves nothing into an index. Do you write overdueKey on each task that is due, and on no other?
      - wait: 1h
      - call: sweep
      - settle: true
        checks:
          - name: overdue-marked
            state: {what: The index overdue, view: items("Tasks"; "overdue"), rows: 'tasks[:8] | map({taskId})', id: taskId}
            advice: Two more tasks fell due in the second hour. Does each sweep use the time at which it runs?
          - name: left-upcoming
            state: {what: The index upcoming, view: items("Tasks"; "upcoming"), rows: 'tasks[8:] | map(select(.state == "OPEN") | {taskId})', id: taskId}
            advice: A task left in upcoming is read and written again by every sweep. Remove upcomingKey in the same update.
          - name: tasks-kept
            state: {what: The table, view: items("Tasks"), rows: tasks, id: taskId}
            advice: Change only the two keys. An index entry holds only keys, so do not put it back.
          - name: tasks-kept
            never: |
              first(items("Tasks")[] | (keys - ["taskId", "title", "state", "dueAt", "comments", "upcomingKey", "overdueKey"])[] as $extra
              | "\(.taskId) has gained the attribute \($extra)")
            advice: Change only the two keys.
          - name: tasks-kept
            never: lostComments
            advice: Putting back the item that you read undoes whatever happened since. Can you write only what changes?
      - hold: [indexes]
      - {call: extend, in: ../office.mjs, each: '[task(1), at(125)], [task(8), at(-5)]', args: .}
      - wait: 10m
      - call: sweep
      - settle: true
      - call: sweep
      - settle: true
        checks:
          - name: overdue-marked
            state: {what: The index overdue, view: items("Tasks"; "overdue"), rows: 'tasks[:9] | map({taskId})', id: taskId}
            advice: A task can fall due again, or reach the index late. Does each sweep look at all that is due, whatever earlier sweeps saw?
  - name: sweeping while officers work
    schedules: 16
    steps:
      # The replicas will show a later deadline for this task, though it has its old one again.
      - hold: [indexes]
      - {call: extend, in: ../office.mjs, args: '[task(5), at(600)]'}
      - hold: [indexes, replicas]
      - {call: extend, in: ../office.mjs, args: '[task(5), tasks[5].dueAt]'}
      - {call: complete, in: ../office.mjs, args: '[task(1)]'}
      - {call: withdraw, in: ../office.mjs, args: '[task(2)]'}
      - {call: extend, in: ../office.mjs, each: '[task(3), at(60.7)], [task(4), at(30)]', args: .}
      - wait: 1h30s
      - race:
          - {call: sweep, as: sweeper}
          - {call: complete, in: ../office.mjs, as: officer, args: '[task(0)]'}
      - settle: true
        checks:
          - name: only-if-still-due
            never: |
              {(task(0)): "finished", (task(1)): "finished", (task(2)): "deleted", (task(3)): "given a later deadline"} as $why
              | items("Tasks")[] | select(.overdueKey and $why[.taskId]) | "\(.taskId) was \($why[.taskId]), and is marked overdue"
            advice: The entry that you read was out of date. Does the update test that the task is still upcoming, and still past its deadline?
          - name: tasks-kept
            state:
              what: The table
              view: items("Tasks")
              rows: 'tasks | .[0, 1].state = "DONE" | .[3].dueAt = at(60.7) | .[4].dueAt = at(30) | del(.[2])'
              id: taskId
            advice: The entry that you read was out of date. Do you write only the two keys, and only to a task that exists?
          - name: overdue-marked
            never: 'task(5) | select(item("Tasks"; {taskId: .}).overdueKey | not) | "\(.) is overdue, and was not marked"'
            advice: One stale entry should not end the sweep. Do you carry on after a failed condition?
  - name: a deadline extended during the sweep
    steps:
      - race:
          - {call: sweep, as: sweeper}
          - {call: extend, in: ../office.mjs, as: officer, args: '[task(0), at(600)]'}
        checks:
          - name: only-if-still-due
            never: 'item("Tasks"; {taskId: task(0)}) | select(.overdueKey) | "\(.taskId) was given a later deadline, and is marked overdue"'
            advice: Any read can be overtaken. Does the update itself test the deadline?
  - name: a sweeper killed and started again
    steps:
      - call: sweep
        crash: retry
        checks:
          - name: whole-move
            never: |
              item("Tasks"; {taskId: task(0)}) | select(.overdueKey != "OVERDUE" or .upcomingKey)
              | "\(task(0)) is overdue, and has not moved from upcoming to overdue"
            advice: A sweeper can die between two writes. Can one write change both keys?
  - name: a sweep after a day and more without one
    steps:
      - hold: [indexes]
      - {call: extend, in: ../office.mjs, args: '[task(0), at(600)]'}
      - call: sweep
      - settle: true
      - wait: 30h
      - call: sweep
      - settle: true
        checks:
          - name: overdue-marked
            state: {what: The index overdue, view: items("Tasks"; "overdue"), rows: 'tasks | map(select(.state == "OPEN") | {taskId})', id: taskId}
            advice: Every open task is due by now. Does the sweep go on past its first page?
  - name: DynamoDB has an outage
    steps:
      - wait: 1h
      - {call: sweep, outage: true}
wrong:
  leaves-it-to-time: overdue-marked
  unguarded: only-if-still-due
  misses-extensions: only-if-still-due
  filters: read-budget
  stays-upcoming: left-upcoming
  one-page: overdue-marked
  leaves-first: whole-move
equivalent:
  "sweep * move-bound dueAt": The answer's time has milliseconds and a deadline has none, so the two are never equal.
  "sweep Query(upcoming) shrink-limit": The answer follows the pages, so the size of a page changes nothing.
