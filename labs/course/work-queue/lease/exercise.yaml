version: 1
world: ../queued.yaml
defs: |
  def stored: item("Tasks"; {taskId: task(0)});
  def listed: .queueKey != null and .queueRank != null;
  def answered($step): calls($step)[0].result;
hints:
  - text: A worker may take a task that has no lease, or whose lease has ended. In both cases the task must be OPEN.
    check: only-open-tasks
  - Store `leaseUntil` together with the worker. In the condition, compare it with the current time. `finish` needs a condition too.
  - "Take if `#state = :open AND (attribute_not_exists(leaseUntil) OR leaseUntil < :now)`. Finish if `worker = :me`."
scenarios:
  - name: a slow worker is replaced
    steps:
      - hold: [replicas]
      - {call: comment, in: ../office.mjs, as: officer, args: '[task(0)]'}
      # The lease starts at the very end of a second.
      - wait: 993ms
      - call: take
        as: w-1
        args: '[task(0), "w-1"]'
        meanwhile:
          - {name: during-take, call: comment, in: ../office.mjs, as: officer, each: 'justRead("take"; "during-take")'}
        checks:
          - &free
            name: free-task-taken
            returns: {value: "true"}
            advice: >-
              This task is OPEN and has never had a lease, so take must return {{js:true|py:True}}, even if someone has just added a
              comment. A comparison with a missing attribute is false.
          - name: tasks-kept
            state: {what: The table, view: items("Tasks"), rows: waiting | map(queued), id: taskId}
            advice: A task with a lease is still OPEN, and keeps its place in the queue. Write only the lease.
      - wait: 59s
      - call: take
        as: w-10
        args: '[task(0), "w-10"]'
        checks:
          - &kept
            name: lease-respected
            returns: {value: "false"}
            advice: >-
              The last lease began 59 seconds ago, so take must return {{js:false|py:False}}. A lease lasts 60 seconds, and
              {{js:Date.now() counts milliseconds|py:time.time() counts seconds. int() of it drops up to a whole second}}.
      - {call: take, as: w-1, args: '[task(0), "w-1"]', checks: [*kept]}
      - wait: 2s
      - &again
        name: takeover
        call: take
        as: w-10
        args: '[task(0), "w-10"]'
        checks:
          - &ran-out
            name: lease-runs-out
            returns: {value: "true"}
            advice: >-
              The last lease began 61 seconds ago, so take must return {{js:true|py:True}}. Store the deadline with the worker, and accept
              a deadline that has passed.
      - wait: 59s
      - {name: third-worker, call: take, as: w-3, args: '[task(0), "w-3"]', checks: [*kept]}
      - &late
        call: finish
        as: w-1
        args: '[task(0), "w-1"]'
        checks:
          - name: late-finish-refused
            never: |
              select(answered("takeover") and (calls[-1].result != false or (stored | .state != "OPEN" or (listed | not))))
              | "w-10 has taken the task since, yet w-1's finish did not return {{js:false|py:False}} and leave the task as it was"
            advice: >-
              Another worker has the task now, so finish must change nothing and return {{js:false|py:False}}. The write itself must test
              who has the task.
      - call: finish
        as: w-10
        args: '[task(0), "w-10"]'
        meanwhile:
          - {name: during-finish, call: comment, in: ../office.mjs, as: officer, each: 'justRead("finish"; "during-finish")'}
        checks:
          - name: tasks-kept
            never: lostComments
            advice: Keep the changes that others make after your read. Write only the attributes that you change.
          - name: finished
            never: |
              select(answered("takeover") and (answered("third-worker") | not))
              | select(calls[-1].result != true or (stored | .state != "DONE" or listed))
              | "w-10 holds the lease, yet its finish did not return {{js:true|py:True}} with the task DONE and out of the index"
            advice: >-
              This worker has the task, so finish must return {{js:true|py:True}}, even if someone has just added a comment. Set state and
              remove queueKey in one write.
      - call: finish
        as: w-1
        args: '[task(0), "w-1"]'
        checks:
          - &replaced
            name: late-finish-refused
            returns: {value: "false"}
            advice: >-
              Another worker has taken the task, so finish must return {{js:false|py:False}}. Compare the worker's name exactly, whatever
              the state and the time are.
      - {call: withdraw, in: ../office.mjs, args: '[task(1)]'}
      - {call: complete, in: ../office.mjs, args: '[task(2)]'}
      - wait: 2m
      - call: take
        as: w-3
        each: task(0, 1, 2)
        args: '[., "w-3"]'
        checks:
          - name: only-open-tasks
            returns: {value: "false"}
            advice: >-
              This task is done or deleted, so take must return {{js:false|py:False}}. The task must be OPEN in every case. Use brackets,
              because AND is applied before OR.
          - name: tasks-kept
            state: {what: The table, view: items("Tasks"), rows: 'waiting | del(.[1]) | map(details)', id: taskId}
            advice: Leave the rest of each task unchanged, and do not create a deleted task again.
  - name: workers that outlast their leases
    steps:
      - {call: take, as: w-1, each: 'task(0, 1, 2)', args: '[., "w-1"]', checks: [*free]}
      - {call: take, as: others, each: &namesakes '[task(3), "w-100"], [task(4), "W-10"], [task(5), "10"]', args: ., checks: [*free]}
      - {call: take, as: others, args: '[task(6), "Zoë O''Neil #2"]', checks: [*free]}
      - wait: 61s
      - *again
      - {call: take, as: w-10, each: 'task(2, 3, 4, 5)', args: '[., "w-10"]', checks: [*ran-out]}
      - wait: 61s
      - hold: [replicas]
      - {call: take, as: w-1, args: '[task(2), "w-1"]', checks: [*ran-out]}
      - *late
      - {call: finish, as: others, each: *namesakes, args: ., checks: [*replaced]}
      - {call: finish, as: w-10, args: '[task(2), "w-10"]', checks: [*replaced]}
      - call: finish
        as: others
        each: '[task(2), "w-1"], [task(6), "Zoë O''Neil #2"]'
        args: .
        checks:
          - name: slow-finish-counts
            returns: {value: "true"}
            advice: This worker was the last to take the task, so finish must return {{js:true|py:True}}. Store and compare the worker's name exactly.
      - call: finish
        as: w-1
        args: '[task(1), "w-1"]'
        checks:
          - name: slow-finish-counts
            never: |
              select(calls[-1].result != true or (item("Tasks"; {taskId: task(1)}) | .state != "DONE" or listed))
              | "Nobody else took \(task(1)), yet w-1's late finish did not return {{js:true|py:True}} with the task DONE and out of the index"
            advice: >-
              Nobody else took the task, so finish must succeed even though the lease has ended. Test who has the task, and
              not the time.
      - {call: take, as: w-3, args: '[task(0), "w-3"]', checks: [*ran-out]}
  - name: a worker killed as it takes a task
    steps:
      - {call: take, as: w-1, crash: stop, args: '[task(0), "w-1"]'}
      - wait: 61s
      - settle: true
        checks:
          - name: still-listed
            never: select(any(items("Tasks"; "queue")[]; .taskId == task(0)) | not) | "The unfinished task is no longer in the index"
            advice: Keep the task in the index until it is done. Other workers find it there.
      - *again
  - name: a worker killed as it finishes
    steps:
      - {call: take, as: w-1, args: '[task(0), "w-1"]'}
      - call: finish
        as: w-1
        crash: stop
        args: '[task(0), "w-1"]'
        checks:
          - name: whole-finish
            never: stored | select(. and (.state == "DONE") == listed) | "The task is \(.state), and is \(if listed then "still" else "not" end) in the index"
            advice: A worker can crash between two writes. Set state and remove queueKey in one write.
  - name: two workers want a new task
    steps:
      - &rivals
        race:
          - {call: take, as: w-10, args: '[task(0), "w-10"]'}
          - {call: take, as: w-3, args: '[task(0), "w-3"]'}
        checks:
          - name: one-holder
            never: calls("w-10") + calls("w-3") | map(select(.result)) | select(length != 1) | "\(length) of the two workers got the lease"
            advice: The task had no running lease, so exactly one worker must get it. The write that starts the lease must test this.
  - name: two workers want an abandoned task
    steps:
      - {call: take, as: w-1, args: '[task(0), "w-1"]'}
      - wait: 61s
      - *rivals
  - name: a finish races a takeover
    steps:
      - {call: take, as: w-1, args: '[task(0), "w-1"]'}
      - wait: 61s
      - race:
          - {call: finish, as: w-1, args: '[task(0), "w-1"]'}
          - {call: take, as: w-10, args: '[task(0), "w-10"]'}
        checks:
          - name: one-holder
            never: select(all(calls[]; .result)) | "w-1 finished the task, and w-10 was given it too"
            advice: Only one of these two calls may succeed. Each write needs its own condition.
  - name: a task deleted as it is taken
    steps:
      - race:
          - {call: take, as: w-1, args: '[task(0), "w-1"]'}
          - {call: withdraw, in: ../office.mjs, as: office, args: '[task(0)]'}
        checks:
          - name: deleted-stays-deleted
            never: select(stored) | "The task was deleted, and w-1's take created it again"
            advice: >-
              A deleted task must stay deleted. An update creates a missing item, so the condition must be false when there
              is no item.
  - name: a task deleted under its worker
    steps:
      - {call: take, as: w-1, args: '[task(0), "w-1"]'}
      - {call: withdraw, in: ../office.mjs, args: '[task(0)]'}
      - call: finish
        as: w-1
        args: '[task(0), "w-1"]'
        checks:
          - name: deleted-stays-deleted
            never: select(stored or calls[-1].result != false) | "The task had been deleted, yet w-1's finish was not refused"
            advice: >-
              A deleted task must stay deleted. An update creates a missing item, so the condition must be false when there
              is no item.
      - {call: enqueue, in: ../office.mjs, args: '[waiting[0] | queued]'}
      - call: finish
        as: w-1
        args: '[task(0), "w-1"]'
        checks:
          - name: late-finish-refused
            returns: {value: "false"}
            advice: The task was deleted, and a new task has the same id. finish must return {{js:false|py:False}} for a task that has no worker.
      - {call: take, as: w-3, args: '[task(0), "w-3"]', checks: [*free]}
  - name: DynamoDB has an outage
    steps:
      - {call: take, outage: true, args: '[task(0), "w-1"]'}
      - {call: take, args: '[task(1), "w-1"]'}
      - {call: finish, outage: true, args: '[task(1), "w-1"]'}
wrong:
  seconds: lease-respected
  gives-up-on-any-change: free-task-taken
  anyone-finishes: late-finish-refused
  no-brackets: only-open-tasks
  leaves-the-index: still-listed
  finishes-the-deleted: deleted-stays-deleted
  slightly-long: lease-runs-out
  strict-finish: slow-finish-counts
  finishes-in-two: whole-finish
equivalent:
  "take UpdateItem(Tasks) move-bound *": The two differ only in the millisecond in which a lease ends, and either answer is right then.
