version: 1
world: ../staging.yaml
defs: |
  def small: $r.incoming[0] | {orderId, customerId, placedAt};
  def ofKB($kb): small + {note: ("x" * ($kb * 1024 - 200))};
hints:
  - At twice the provisioned rate, how long do 300 seconds of saved capacity last?
  - The savings shrink by one second's worth each second, so a test has to run for more than 300 seconds.
  - Set `SECONDS` to 400.
scenarios:
  # A load of one call is played on one dataset only, which is enough for so long a test.
  - name: twice what the index has
    steps:
      - wait: 10m
      - call: sustains
        args: '[ofKB(2), 2]'
        load: &once [{rate: 1, for: 1s}]
        checks: &short
          - name: finds-the-shortage
            returns: {value: 'false'}
            advice: This load cannot be kept up. Does your test outlast 300 seconds of saved capacity, or count what each order costs the table and the index?
  - name: the same load on a larger index
    steps:
      - {script: resize.sh, env: '{TABLE_WCU: 6, INDEX_WCU: 5}'}
      - wait: 10m
      - call: sustains
        args: '[ofKB(2), 2]'
        load: *once
        checks:
          - name: no-false-alarm
            returns: {value: 'true'}
            advice: The table and the index both have enough for this load. Do you write no faster than `rate`, and use the capacity that they have now?
          - name: ends-in-time
            cost: true
            never: |
              calls("sustains")[] | (.ended - .started) / 60000 | select(. > 10.5) | "The test took \(ceil) minutes"
            advice: It may take ten. How long can the saved capacity hide a load of twice what is provisioned?
  - name: more than the table has
    steps:
      - {script: resize.sh, env: '{TABLE_WCU: 10, INDEX_WCU: 90}'}
      - wait: 10m
      - {call: sustains, args: '[ofKB(5), 4]', load: *once, checks: *short}
  - name: DynamoDB has an outage
    steps:
      - {call: sustains, args: '[small, 1]', outage: true}
      - {call: sustains, args: '[small, 1]', blackout: true}
waive:
  errors: The task asks for throttling to be reported as false. The outage tests the other errors.
wrong:
  quarter-hour: ends-in-time
  any-error: errors
  four-minutes: finds-the-shortage
  ignores-size: finds-the-shortage
  flat-out: no-false-alarm
