version: 1
world: offers.yaml
needs: [ttl]
figures: {now: start | tostring}
hints:
  - TTL will not hide an expired offer. What can drop it from the reply?
  - Use a filter on `expiresAt`. A comparison with a missing attribute is false.
  - "Filter on `attribute_not_exists(expiresAt) OR expiresAt > :now`, with `\":now\": {\"N\": \"'\"$NOW\"'\"}`."
scenarios:
  - name: reading before TTL has deleted anything
    steps:
      - script: enable.sh
      - script: answer
        env: '{NOW: (start | tostring)}'
        checks:
          - name: live-offers
            returns: {rows: live(start), id: taskId}
            advice: An expired item stays until TTL gets round to it. Do you compare expiresAt, as a Number, with $NOW? Keep the offers that expire later, and those that have none.
          - name: read-budget
            budget: {read: 20}
            advice: Which key holds one officer's offers together?
      - wait: 1h
      - script: answer
        env: '{NOW: (start + 3600 | tostring)}'
        checks:
          - name: live-offers
            returns: {rows: live(start + 3600), id: taskId}
            advice: An hour has passed, and more offers have expired. Do you use $NOW?
wrong:
  trusts-ttl: live-offers
  drops-permanent: live-offers
  scan: read-budget
