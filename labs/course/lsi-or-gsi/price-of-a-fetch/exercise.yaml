version: 1
world: ../shop.yaml
figures: {rcu: 'requests[0].rcu'}
hints:
  - Work out two costs separately, the read of the index and the fetches.
  - The sizes of the entries are added, and then rounded up once. Each fetched item is rounded up to 4 KB separately.
  - The ten entries cost 1 RCU together. Then there are ten strongly consistent fetches.
predict:
  question: How many RCU does the Query cost?
  unit: RCU
  measure: requests[0].rcu
  reference: 1 + 10
  mistakes:
    - {value: 1, why: "That is the cost of the ten entries only. They do not have status or total, so each order is fetched too."}
    - {value: 3, why: The sizes of fetched items are not added together. Each item is rounded up to 4 KB separately.}
    - {value: 10, why: That is the cost of the ten fetches only. The Query also reads the entries.}
    - {value: 5.5, why: That is the cost of an eventually consistent read. This read is strongly consistent.}
scenarios:
  - name: reading ten orders through the local index
    steps:
      - {call: lastTen, in: ../shop.mjs, args: '["Orders", "localByDate"]'}
