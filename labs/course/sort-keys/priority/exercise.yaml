version: 1
world: tasks.yaml
defs: |
  def tasks: listed + imported + [alike(0, 1)];
  def ranked: {taskId, priority: "\(.priority), created \(.createdAt)"};
hints:
  - text: Times sort oldest first when you read forwards. So you need a number that gets smaller as the priority gets higher.
    check: right-order
  - text: Store `100 - priority`, give it a fixed width, and read forwards.
    check: right-order
  - >-
    Use `{{js:String(100 - task.priority).padStart(3, "0")|py:str(100 - task["priority"]).zfill(3)}}`, and remove
    `ScanIndexForward`.
scenarios:
  - name: listing the next tasks
    steps:
      - together:
          - {call: addTask, as: Ann, each: alike(0)}
          - {call: addTask, as: Bob, each: alike(1)}
      - call: nextTasks
        each: |
          (tasks | sort_by(-.priority, .createdAt)) as $tasks
          | (["off-7", 50], ["off-70", 99], ["off-7", drawn("count"; [7, 10, 13])], ["off-7", 1], ["OFF-7", 3]) as [$who, $count]
          | {$who, $count, due: ($tasks | map(select(.officerId == $who) | ranked))}
        args: '[.who, .count]'
        checks:
          - name: right-order
            returns:
              view: 'INDEX($call.subject.due[]; .taskId) as $by | map($by[.taskId // ""] // {taskId})'
              rows: .due
              id: taskId
              order: priority
              first: .count
            advice: >-
              The list must have the highest priority first, then the oldest task. The number needs the same width in
              every key, both parts must sort in the same direction, and every task needs its own key.
          - name: read-budget
            budget: {read: .count}
            advice: Read at most `count` items. The keys must store the tasks in the right order, so that your code does not sort them.
          - name: tasks-kept
            state: {what: The table, view: 'items("Cases") | map(select(.taskId)) | unique_by(.taskId)', rows: tasks, id: taskId}
            advice: Change only the key. addTask must store every attribute of the task as it was given.
          - name: nothing-added
            never: |
              INDEX(tasks[]; .taskId) as $given | first(items("Cases")[]
              | ($given[.taskId | strings] | values | keys) as $had | (keys - $had - ["pk", "sk"])[] as $extra
              | "\(.taskId) has gained the attribute \($extra)")
            advice: Store the task as it was given, and add only the keys.
wrong:
  clock-suffix: right-order
  padded-only: right-order
  inverted-only: right-order
  sorted-in-code: read-budget
  no-tie-breaker: right-order
