version: 1
world: ../../world.yaml
hints: [A nudge., A push., Nearly the answer.]
scenarios:
  - name: stale replica
    steps:
      - hold: [replicas]
      - call: confirm
        each: .incoming[0]
        args: "[.]"
        checks:
          - name: own-write
            returns: {value: .total}
            advice: Which kind of read sees the latest write?
wrong: {eventual: own-write, throws: runs}
