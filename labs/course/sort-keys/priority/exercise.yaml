version: 1
world: tasks.yaml
defs: |
  def tasks: listed + imported + [alike(0, 1)];
  def ranked: {taskId, priority: "\(.priority), created \(.createdAt)"};
hints:
  - Time already sorts oldest first when read forwards. What number gets smaller as the priority gets higher?
  - Store `100 - priority`, give it a fixed width, and read forwards.
  - Use `String(100 - task.priority).padStart(3, "0")`, and remove `ScanIndexForward`.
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
            advice: Does the number have the same width in every key? And do priority and age both run the right way in the one direction that you read? If a task is missing, could it have the same key as another?
          - name: read-budget
            budget: {read: .count}
            advice: Sorting in your code means reading every task. Which key would have them stored in that order?
          - name: tasks-kept
            state: {what: The table, view: 'items("Cases") | map(select(.taskId)) | unique_by(.taskId)', rows: tasks, id: taskId}
            advice: Only the key should change. Does addTask still store each attribute of the task as it was given?
          - name: nothing-added
            never: |
              INDEX(tasks[]; .taskId) as $given | first(items("Cases")[]
              | ($given[.taskId | strings] | values | keys) as $had | (keys - $had - ["pk", "sk"])[] as $extra
              | "\(.taskId) has gained the attribute \($extra)")
            advice: Store what you were given. Do you add anything to it but the keys?
wrong:
  clock-suffix: right-order
  padded-only: right-order
  inverted-only: right-order
  sorted-in-code: read-budget
  no-tie-breaker: right-order
