version: 1
world: deadlines.yaml
hints:
  - text: "`upcoming` is sorted by `dueAt`. A key condition can select only the tasks that are due."
    check: read-budget
  - For each task, set one key and remove the other in one update. Its condition must test that the task is still upcoming and still due.
  - 'Query {{js:`dueAt < :now`|py:`Key("upcomingKey").eq("OPEN") & Key("dueAt").lt(now)`}}. Update with `SET overdueKey = :o REMOVE upcomingKey`, if `attribute_exists(upcomingKey) AND dueAt < :now`.'
scenarios:
  - name: two sweeps, an hour apart
    steps:
      - {call: comment, in: ../office.mjs, as: officer, args: '[task(0)]'}
      - wait: 1h30s
      - call: sweep
        meanwhile:
          - {name: interrupts, call: comment, in: ../office.mjs, as: officer, each: 'justRead("sweep"; "interrupts")'}
        checks:
          - name: read-budget
            budget: {read: 15}
            advice: Read at most 15 items. The index is sorted by dueAt, so the key condition can stop at the current time.
      - settle: true
        checks:
          - name: overdue-marked
            state: {what: The index overdue, view: items("Tasks"; "overdue"), rows: 'tasks[:6] | map({taskId, dueAt, overdueKey: "OVERDUE"})', id: taskId}
            advice: >-
              Set overdueKey on every open task that is due, and on no other. A task is still due when someone has just
              added a comment to it.
      - wait: 1h
      - call: sweep
      - settle: true
        checks:
          - name: overdue-marked
            state: {what: The index overdue, view: items("Tasks"; "overdue"), rows: 'tasks[:8] | map({taskId})', id: taskId}
            advice: Two more tasks became due in the second hour. Each sweep must use the time at which it runs.
          - name: left-upcoming
            state: {what: The index upcoming, view: items("Tasks"; "upcoming"), rows: 'tasks[8:] | map(select(.state == "OPEN") | {taskId})', id: taskId}
            advice: An overdue task must leave upcoming, or every sweep reads it again. Remove upcomingKey in the same update.
          - name: tasks-kept
            state: {what: The table, view: items("Tasks"), rows: tasks, id: taskId}
            advice: Change only the two keys. An index entry holds only keys, so it cannot replace the item.
          - name: tasks-kept
            never: |
              first(items("Tasks")[] | (keys - ["taskId", "title", "state", "dueAt", "upcomingKey", "overdueKey"] - commentFields)[] as $extra
              | "\(.taskId) has gained the attribute \($extra)")
            advice: Change only the two keys.
          - name: tasks-kept
            never: lostComments
            advice: Keep the changes that others make after your read. Write only the attributes that you change.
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
            advice: >-
              A task can become due again, or reach the index late. Each sweep must look at every due task, whatever earlier
              sweeps saw.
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
            advice: Mark a task only if it is still upcoming and still due. The entry can be stale, so the update itself must test both.
          - name: tasks-kept
            state:
              what: The table
              view: items("Tasks")
              rows: 'tasks | .[0, 1].state = "DONE" | .[3].dueAt = at(60.7) | .[4].dueAt = at(30) | del(.[2])'
              id: taskId
            advice: Write only the two keys, and only to a task that exists. The entry that you read can be stale.
          - name: overdue-marked
            never: 'task(5) | select(item("Tasks"; {taskId: .}).overdueKey | not) | "\(.) is overdue, and was not marked"'
            advice: Mark every task that is really overdue. If a condition fails, go on to the next task.
  - name: a deadline extended during the sweep
    steps:
      - race:
          - {call: sweep, as: sweeper}
          - {call: extend, in: ../office.mjs, as: officer, args: '[task(0), at(600)]'}
        checks:
          - name: only-if-still-due
            never: 'item("Tasks"; {taskId: task(0)}) | select(.overdueKey) | "\(.taskId) was given a later deadline, and is marked overdue"'
            advice: A deadline can change after any read. The update itself must test it.
  - name: a sweeper killed and started again
    steps:
      - call: sweep
        crash: retry
        checks:
          - name: whole-move
            never: |
              item("Tasks"; {taskId: task(0)}) | select(.overdueKey != "OVERDUE" or .upcomingKey)
              | "\(task(0)) is overdue, and has not moved from upcoming to overdue"
            advice: A sweeper can crash between two writes. Change both keys in one write.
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
            advice: Every open task is due now, so all must be marked. Read every page, however old the deadlines are.
  - name: DynamoDB has an outage
    steps:
      - wait: 1h
      - {call: sweep, outage: true}
wrong:
  leaves-it-to-time: overdue-marked
  unguarded: only-if-still-due
  misses-extensions: only-if-still-due
  filters: read-budget
  gives-up-on-any-change: overdue-marked
  stays-upcoming: left-upcoming
  one-page: overdue-marked
  leaves-first: whole-move
equivalent:
  "sweep * move-bound dueAt": The two differ only at the moment when a task becomes due, and either answer is right then.
  "sweep Query(upcoming) shrink-limit": The answer follows the pages, so the size of a page changes nothing.
