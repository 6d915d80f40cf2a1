version: 1
world: offers.yaml
needs: [ttl]
figures: {now: start | tostring}
hints:
  - text: TTL does not hide an expired offer. Your Query must remove it from the reply.
    check: live-offers
  - text: Use a filter on `expiresAt`. A comparison with a missing attribute is false.
    check: live-offers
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
            advice: Return the offers whose expiresAt is greater than $NOW, and those that have no expiresAt. Compare it as a Number.
          - name: read-budget
            budget: {read: 20}
            advice: Read at most 20 items. The partition key officerId holds one officer's offers together.
      - wait: 1h
      - script: answer
        env: '{NOW: (start + 3600 | tostring)}'
        checks:
          - name: live-offers
            returns: {rows: live(start + 3600), id: taskId}
            advice: An hour has passed, and more offers have expired. Compare expiresAt with $NOW.
wrong:
  trusts-ttl: live-offers
  drops-permanent: live-offers
  scan: read-budget
