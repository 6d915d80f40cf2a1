version: 1
world: world.yaml
defs: |
  def allSaved: select(all(calls("save")[]; .error | not));
openAt: '"KeySchema": ['
hints:
  - text: >-
      The table cannot have any LSI. So only the table's own sort key allows a strongly consistent read. Give it to the
      function that needs one.
    check: newest-at-once
  - Put the date in the table's sort key, and keep that key unique. `find` may lag, so it can use a GSI.
  - >-
    Save an `sk` of `placedAt#orderId`, query the table in `newest`, and give `find` a GSI keyed by `orderId`.
scenarios:
  - name: taking the bulk buyer's orders
    steps:
      - hold: [indexes, replicas]
      - {call: save, each: 'others[], arrivals[]', mayThrow: true}
      - together:
          - {call: save, as: one server, each: 'twins[0, 2]', mayThrow: true}
          - {call: save, as: another server, each: 'twins[1, 3]', mayThrow: true}
        checks:
          - name: every-order-taken
            never: |
              first(calls("save")[] | select(.error))
              | "Saving the order \(.args[0].orderId) failed with \(.error.name): \(.error.message)"
            advice: >-
              Every order must be stored. Any LSI limits the size of the item collection. Each item also needs the keys that
              table.json declares.
      - call: newest
        each: allSaved | "c-7", "c-70", "c-8", "c-9"
        checks:
          - name: newest-at-once
            returns:
              rows: '. as $id | bulk + others | map(select(.customerId == $id)) | sort_by(.placedAt) | reverse'
              id: orderId
              order: placedAt
              first: 5
            advice: >-
              Return the five newest orders, including those just saved. That needs a strongly consistent read in date
              order. Two orders can have the same time.
          - name: newest-budget
            budget: {read: 10}
            advice: newest may read at most 10 items. Let a sort key put the orders in order.
      - settle: true
      - call: find
        each: 'allSaved | (bulk | sort_by(.placedAt)[0, 11]), twins[], others[0, 1, 3]'
        args: "[.customerId, .orderId]"
        checks:
          - name: found-by-id
            returns: {value: .}
            advice: Return the whole order. find knows the customer and the order's id, but not its date.
          - &find-budget
            name: find-budget
            budget: {read: 2}
            advice: find may read at most 2 items. It may lag, so it can use an index of its own.
      - call: find
        each: |
          allSaved | ["c-7", others[0].orderId], ["c-70", twins[0].orderId], ["c-8", twins[0].orderId], ["c-9", "o-web0"],
            ("o-1", "o-800000", "o-80000010", "8000001" | ["c-7", .])
        args: .
        checks:
          - name: only-their-own
            returns: {value: "null"}
            advice: This customer has no such order, so return {{js:undefined|py:None}}. Both the id and the customer must match exactly.
          - *find-budget
equivalent:
  "find Query(byOrder) first-page": An order's id is unique, so the Query matches one entry at most, and a page always holds that.
wrong:
  slim-local: every-order-taken
  global-by-date: newest-at-once
  date-alone: newest-at-once
  filter-for-id: find-budget
  anyones-order: only-their-own
