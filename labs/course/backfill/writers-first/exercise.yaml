version: 1
world: ../unkeyed.yaml
figures:
  missing: 'items("Orders") | map(select(.queueKey == null)) | length'
  stale: 'items("Orders") | map(select(.queueKey and .queueKey != queueKey)) | length'
hints:
  - The old writers never write queueKey.
  - So their new orders have no key, and their changed orders keep the old key. The new writers fix only the orders that they write.
  - Six orders have no key. Four had an old key, and a new writer then fixed one of those.
predict:
  question: At the end, how many orders have a missing or wrong queueKey?
  unit: orders
  measure: 'items("Orders") | map(select(.queueKey != queueKey)) | length'
  reference: 6 + 4 - 1
  mistakes:
    - {value: 0, why: The new writers fix only the orders that they write.}
    - {value: 6, why: Those six have no key. An old writer also leaves a wrong key when it changes a status.}
    - {value: 10, why: "The new writers changed one of the four again, and that fixed its key."}
scenarios:
  - name: the backfill, then the writers
    steps:
      - {call: backfill, in: ../live-writes/reference/answer.mjs, as: backfill, args: '[0, 1]'}
      - {call: oldSave, in: ../shop.mjs, as: old writer, each: '.incoming[:6][] | slim'}
      - {call: oldSetStatus, in: ../shop.mjs, as: old writer, each: '.orders[:4][] | slim', args: '[., "RETURNED"]'}
      - {call: save, in: ../shop.mjs, as: new writer, each: '.incoming[6:9][] | slim'}
      - {call: setStatus, in: ../shop.mjs, as: new writer, each: '.orders[0] | slim', args: '[., "REFUNDED"]'}
