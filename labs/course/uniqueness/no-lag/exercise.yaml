version: 1
world: ../users.yaml
hints:
  - Write down the six requests in the order in which they reach DynamoDB.
  - A strong read sees the writes that finished before it. Count the writes that have finished when the third Scan runs.
  - All three Scans arrive before the first put.
predict:
  question: How many accounts have that address at the end?
  unit: accounts
  measure: holders(fresh("ana")) | length
  reference: "3"
  mistakes:
    - {value: "1", why: "Each read was right when it was made. But a read reserves nothing, and all three reads came before any write."}
    - {value: "0", why: "The puts have different keys and no conditions, so none of them is refused."}
scenarios:
  - name: three sign-ups side by side
    steps:
      - together:
          - {call: checkTableThenPut, in: ../accounts.mjs, as: Ana, args: '[{userId: "ana", email: fresh("ana")}]'}
          - {call: checkTableThenPut, in: ../accounts.mjs, as: Ben, args: '[{userId: "ben", email: fresh("ana")}]'}
          - {call: checkTableThenPut, in: ../accounts.mjs, as: Cy, args: '[{userId: "cy", email: fresh("ana")}]'}
