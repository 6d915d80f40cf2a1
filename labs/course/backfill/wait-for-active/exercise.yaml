version: 1
world: ../keyed.yaml
needs: [add-index]
defs: |
  def late($ready): calls("you")[0].ended / 1000 - $ready | select(. > 61) | "The script ended \(round) seconds after the index was ready";
hints:
  - text: Look at the value of `Backfilling` just after the index is created.
    check: index-answers
  - text: Only one of the two fields is different before the copying starts and after it ends.
    check: index-answers
  - Loop until `$(index IndexStatus)` is `ACTIVE`.
scenarios:
  - name: the first deploy
    steps:
      - script: answer
        checks:
          - &answers
            name: index-answers
            returns: {rows: '.orders | map(select(queueKey == "w-1#DELIVERED") | {orderId})', id: orderId}
            advice: >-
              The final Query must work, so wait until the IndexStatus of the index is ACTIVE. Backfilling is also false
              before the copying, and the table is ACTIVE much earlier.
          - &used
            name: index-used
            never: 'select(any(requests("you")[]; .index == "byQueue") | not) | "The script never read byQueue"'
            advice: Keep the final Query. It shows that the new index works.
          - &prompt
            name: no-time-lost
            cost: true
            never: late(480)
            advice: &ask >-
              Send the Query within a minute after the index is ready. Builds differ in length, so check the status a few
              times each minute.
  - name: run again during the build
    steps:
      - script: ../build.sh
      - wait: 5m
      - {script: answer, mayThrow: true, checks: [*answers, *used, *prompt]}
  - name: run again as the build ends
    steps:
      - script: ../build.sh
      - wait: 479s
      - {script: answer, mayThrow: true, checks: [*answers, *used, *prompt]}
  # These builds end 18 seconds apart, so that one of them ends early in any pause that is much too long.
  - name: a build of 498 seconds
    backfill: 498s
    steps:
      - {script: answer, checks: [*answers, {name: no-time-lost, cost: true, never: late(498), advice: *ask}]}
  - name: a build of 516 seconds
    backfill: 516s
    steps:
      - {script: answer, checks: [*answers, {name: no-time-lost, cost: true, never: late(516), advice: *ask}]}
  - name: a build of 534 seconds
    backfill: 534s
    steps:
      - {script: answer, checks: [*answers, {name: no-time-lost, cost: true, never: late(534), advice: *ask}]}
  - name: a build of 552 seconds
    backfill: 552s
    steps:
      - {script: answer, checks: [*answers, {name: no-time-lost, cost: true, never: late(552), advice: *ask}]}
  - name: a slow build
    backfill: 179m
    steps:
      - script: answer
        checks: [*answers, *used, {name: no-time-lost, cost: true, never: late(179 * 60), advice: *ask}]
wrong:
  table-waiter: index-answers
  fixed-sleep: no-time-lost
  slow-poll: no-time-lost
  gives-up: index-answers
