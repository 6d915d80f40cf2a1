version: 1
world: ../queued.yaml
explore: {hold: [indexes]}
hints:
  - text: The index only suggests a task. Find an attribute that the item in the table has only while it waits.
    check: deleted-stays-deleted
  - Claim the task only if `queueKey` still exists. If that condition fails, try the next entry.
  - 'Add {{js:`ConditionExpression: "attribute_exists(queueKey)"`, and write `if (await tryUpdate(claim)) return taskId`|py:`ConditionExpression="attribute_exists(queueKey)"`, and return the id only `if claimed`}}.'
scenarios:
  - name: draining the queue behind a stale index
    steps:
      - hold: [indexes, replicas]
      - {call: withdraw, in: ../office.mjs, args: '[task(2)]'}
      - {call: comment, in: ../office.mjs, as: officer, args: '[task(0)]'}
      - call: claimNext
        as: w-1
        each: range(2)
        args: '["w-1"]'
        meanwhile:
          - {name: interrupts, call: comment, in: ../office.mjs, as: officer, each: 'justRead("claimNext"; "interrupts")'}
      - {call: claimNext, as: Zoë, each: range(2; 14), args: '["Zoë O''Neil #2"]'}
      - checks:
          - &once
            name: claimed-once
            never: |
              calls("claimNext") | map(select(.result)) | first(group_by(.result)[] | select(length > 1))
              | "\(.[0].result) was handed out \(length) times"
            advice: >-
              Only one worker may get a task. The index can be stale, and a task can change after any read. The write itself
              must test that the task is waiting.
          - name: deleted-stays-deleted
            never: item("Tasks"; {taskId:task(2)}) | select(.) | "\(.taskId) had been deleted, and your claim created it again"
            advice: >-
              A deleted task must stay deleted. An update creates a missing item, and attribute_not_exists is true for a
              missing item. Test for an attribute that a waiting task has.
          - name: next-in-line
            never: |
              (waiting | del(.[2])) as $due | first(calls("claimNext") | to_entries[] | select(.value.result != $due[.key].taskId)
              | "Claim number \(.key + 1) gave \(.value.result // "no task"), and \($due[.key].taskId // "no task") was expected")
            advice: >-
              Claim the first task that is still waiting, even if someone has just added a comment to it. Skip a task only
              if it was claimed or deleted, and go on to the next page if necessary.
      - settle: true
        checks:
          - &recorded
            name: claim-recorded
            never: |
              first(calls("claimNext")[] | select(.result) | . as $c | item("Tasks"; {taskId: .result})
              | select(.worker != $c.args[0] or .queueKey and .queueRank)
              | "\($c.result) went to \($c.args[0]), but the table \(if .worker != $c.args[0] then "does not say so" else "still has it in the queue" end)")
            advice: A claim must set worker and remove queueKey, in one write.
          - name: tasks-kept
            state: {what: The table, view: items("Tasks"), rows: 'waiting | del(.[2]) | map(queued | .queueKey = null)', id: taskId}
            advice: Leave the rest of the task unchanged. An index entry holds only keys, so it cannot replace the item.
          - name: nothing-added
            never: |
              INDEX(waiting[] | queued; .taskId) as $given | first(items("Tasks")[]
              | ($given[.taskId | strings] | values | keys) as $had | (keys - $had - ["worker"] - commentFields)[] as $extra
              | "\(.taskId) has gained the attribute \($extra)")
            advice: A claim sets worker and removes queueKey. It must add nothing else.
          - name: tasks-kept
            never: lostComments
            advice: Keep the changes that others make after your read. Write only the attributes that you change.
      - {call: enqueue, in: ../office.mjs, each: 'waiting[1, 2] | queued'}
      - call: claimNext
        as: w-1
        each: task(1, 2)
        args: '["w-1"]'
        checks:
          - name: next-in-line
            returns: {value: .}
            advice: This task left the queue, and is now waiting again. Every call must read the index again.
  - name: three workers at once
    steps:
      - race:
          - {call: claimNext, as: w-1, args: '["w-1"]'}
          - {call: claimNext, as: w-2, args: '["w-2"]'}
          - {call: claimNext, as: w-3, args: '["w-3"]'}
        checks:
          - *once
          - *recorded
          - name: next-in-line
            never: calls | map(.result) | select(sort != ([task(0, 1, 2)] | sort)) | "The three workers got \(tojson), not the first three tasks"
            advice: The three workers must get the first three tasks. A worker that does not get a task must try the next one.
    schedules: 24
  - name: a long run of stale entries
    steps:
      - {call: rush, in: ../office.mjs, args: '["add"]'}
      - hold: [indexes]
      - {call: rush, in: ../office.mjs, args: '["withdraw"]'}
      - call: claimNext
        args: '["w-1"]'
        checks:
          - name: next-in-line
            returns: {value: task(0)}
            advice: The first 105 entries were stale. Go on through the pages until you find a waiting task.
  - name: a task is handed back
    steps:
      - {call: claimNext, each: range(7), args: '["w-1"]'}
      - hold: [replicas]
      - {call: enqueue, in: ../office.mjs, args: '[waiting[0] | queued]'}
      - call: claimNext
        args: '["w-1"]'
        checks:
          - name: next-in-line
            returns: {value: task(0)}
            advice: This task is waiting again, at the front. Every call must start at the front of the queue.
  - name: a worker killed as it claims
    steps:
      - call: claimNext
        crash: stop
        args: '["w-1"]'
        checks:
          - name: whole-claim
            never: |
              items("Tasks")[] | select((.worker != null) == (.queueKey != null and .queueRank != null))
              | "\(.taskId) \(if .worker then "has a worker, and is still in the queue" else "left the queue, and has no worker" end)"
            advice: A worker can crash between two writes. Set worker and remove queueKey in one write.
  - name: DynamoDB has an outage
    steps:
      - {call: claimNext, outage: true, args: '["w-1"]'}
wrong:
  read-first: claimed-once
  gives-up-on-any-change: next-in-line
  no-worker-yet: deleted-stays-deleted
  first-page-only: next-in-line
  one-long-page: next-in-line
  two-writes: whole-claim
  drops-the-title: tasks-kept
equivalent:
  "claimNext Query(queue) shrink-limit": The answer follows every page, so the size of a page changes nothing.
