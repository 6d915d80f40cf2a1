version: 1
world: ../users.yaml
explore: {hold: [indexes]}
hints:
  - Think about what Ben's Query sees.
  - "A condition is tested on only one item: the item with the key that is being written."
  - A table keeps only its primary keys unique. An index keeps nothing unique.
predict:
  question: What do the table and the index hold, once the index is up to date?
  measure: |
    if calls[1].error then "condition" elif calls[1].result | not then "taken"
    elif [items("Users"; "byEmail")[] | select(.email == fresh("ana"))] | length == 2 then "two" else "one-entry" end
  reference: '"two"'
  choices:
    - value: taken
      text: One account, because Ben's Query finds Ana
      why: A GSI can be behind the table. Ana's entry had not arrived yet.
    - value: condition
      text: One account, because Ben's condition fails
      why: The condition tests only the item USER#ben, which did not exist. It cannot see other items.
    - value: one-entry
      text: Two accounts, and only the later one in the index
      why: Index keys do not have to be unique. Each item has its own entry.
    - value: two
      text: Two accounts, and both in the index
scenarios:
  - name: signing up twice
    steps:
      - hold: [indexes]
      - {call: checkIndexThenPut, in: ../accounts.mjs, as: Ana, args: '[{userId: "ana", email: fresh("ana")}]'}
      - {call: checkIndexThenPut, in: ../accounts.mjs, as: Ben, mayThrow: true, args: '[{userId: "ben", email: fresh("ana")}]'}
      - settle: true
