version: 1
world: ../staging.yaml
defs: |
  def small: $r.incoming[0] | {orderId, customerId, placedAt};
  def ofKB($kb): small + {note: ("x" * ($kb * 1024 - 200))};
  def refusals: requests("sustains")[].error.name // empty;
hints:
  - text: Work out how long 300 seconds of saved capacity last at twice the provisioned rate.
    check: finds-the-shortage
  - text: At that rate, one second of saved capacity is used each second. So the test must run for more than 300 seconds.
    check: finds-the-shortage
  - Set `SECONDS` to 400.
expects: [ProvisionedThroughputExceededException, ThrottlingException]
scenarios:
  - name: twice what the index has
    steps:
      - {script: resize.sh, env: '{TABLE_WCU: 20, INDEX_WCU: 3}'}
      - wait: 10m
      # The order is just over 2 KB in bytes, and half of that in characters.
      - call: sustains
        args: '[small + {note: ("é" * 1032)}, 2]'
        checks: &short
          - name: finds-the-shortage
            returns: {value: 'false'}
            advice: >-
              The table or the index has too little capacity for this load, so return {{js:false|py:False}}. Test for more than 300 seconds,
              or compare what an order costs with what each has.
          - &errors-thrown
            name: errors-thrown
            never: |
              select(calls("sustains")[-1].error == null)
              | first(refusals | select(IN("ProvisionedThroughputExceededException", "ThrottlingException") | not))
              | "A request failed with \(.), and sustains hid the error"
            advice: '{{js:Throw|py:Raise}} every error that is not throttling.'
  - name: loads that fit
    steps:
      - {script: resize.sh, env: '{TABLE_WCU: 8, INDEX_WCU: 1}'}
      - wait: 10m
      # This order uses exactly what the table has. It has no entry in the index, which could not take even the smallest at this rate.
      # It comes first, since writing it over an earlier test's orders would delete their entries.
      - call: sustains
        args: '[(ofKB(4) | del(.customerId)), 2]'
        checks: &enough
          # Only the rule on errors sends a ThrottlingException here, and an answer may report that as false.
          - name: no-false-alarm
            returns: {value: 'if any(refusals; . == "ThrottlingException") then $call.result else true end'}
            advice: >-
              The table and the index have enough capacity for this load, so return {{js:true|py:True}}. Write no faster than `rate`, and
              use the capacity that each has now.
          - name: ends-in-time
            cost: true
            never: |
              calls("sustains")[] | (.ended - .started) / 60000 | select(. > 10.5) | "The test took \(ceil) minutes"
            advice: A test may take at most ten minutes. At twice the provisioned rate, the saved capacity lasts for five.
          - *errors-thrown
      - {script: resize.sh, env: '{TABLE_WCU: 6, INDEX_WCU: 4}'}
      - wait: 10m
      - {call: sustains, args: '[ofKB(4), 1]', checks: *enough}
  - name: more than the table has
    steps:
      - {script: resize.sh, env: '{TABLE_WCU: 4, INDEX_WCU: 90}'}
      - wait: 10m
      - {call: sustains, args: '[ofKB(4), 2]', checks: *short}
      - {call: sustains, args: '[(ofKB(18) | del(.customerId)), 1]', checks: *short}
  # The shortage is so great that the first test ends early, and leaves few orders for the second to write over.
  - name: the same test twice
    steps:
      - wait: 10m
      - {call: sustains, args: '[ofKB(18), 1]', checks: *short}
      - wait: 10m
      - call: sustains
        args: '[ofKB(18), 1]'
        checks:
          - name: same-verdict-again
            returns: {value: 'false'}
            advice: >-
              A second test of the same order must give the same result. Use new order ids, because writing an unchanged
              item again costs an index nothing.
  - name: errors that are not throttling
    steps:
      - {call: sustains, args: '[small + {customerId: 42}, 1]', mayThrow: true, checks: [*errors-thrown]}
      - {call: sustains, args: '[small, 1]', outage: true}
      - {call: sustains, args: '[small, 1]', blackout: true}
equivalent:
  "sustains DescribeTable(Orders) swallow-errors": An empty reply has no Table, so the call still throws.
wrong:
  quarter-hour: ends-in-time
  any-error: errors
  denied-is-false: errors
  four-minutes: finds-the-shortage
  ignores-size: finds-the-shortage
  flat-out: no-false-alarm
