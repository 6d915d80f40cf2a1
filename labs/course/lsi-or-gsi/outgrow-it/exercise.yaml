version: 1
world: world.yaml
defs: |
  def allSaved: select(all(calls("save")[]; .error | not));
hints:
  - No LSI can stay. That leaves one order that can be read strongly, the table's own. Which read needs it?
  - Put the date in the table's sort key, and keep that key unique. The read that may lag can use a GSI.
  - "Save `sk: placedAt + \"#\" + orderId`, query the table in `newest`, and give `find` a GSI keyed by `orderId`."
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
            advice: Any LSI, however slim, caps the collection. Without one, does each item have the keys that table.json declares?
      - call: newest
        each: allSaved | "c-7", "c-70", "c-8", "c-9"
        checks:
          - name: newest-at-once
            returns:
              rows: '. as $id | bulk + others | map(select(.customerId == $id)) | sort_by(.placedAt) | reverse'
              id: orderId
              order: placedAt
              first: 5
            advice: Only a strong read of the table is current here. Is it sorted by date, and can two orders of the same second both be kept?
          - name: newest-budget
            budget: {read: 10}
            advice: A collection this large cannot be read whole and sorted in code. Let a sort key do it.
      - settle: true
      - call: find
        each: 'allSaved | (bulk | sort_by(.placedAt)[0, 11]), twins[], others[0, 1, 3]'
        args: "[.customerId, .orderId]"
        checks:
          - name: found-by-id
            returns: {value: .}
            advice: Return the whole order. Which key leads to it when you know its id but not its date?
          - &find-budget
            name: find-budget
            budget: {read: 2}
            advice: A filter reads the whole collection. This read may lag, so it can have an index of its own.
      - call: find
        each: |
          allSaved | ["c-7", others[0].orderId], ["c-70", twins[0].orderId], ["c-8", twins[0].orderId], ["c-9", "o-web0"],
            ("o-1", "o-800000", "o-80000010", "8000001" | ["c-7", .])
        args: .
        checks:
          - name: only-their-own
            returns: {value: "null"}
            advice: That customer has no such order, so return nothing. Does the order that you found have exactly that id and that customer?
          - *find-budget
equivalent:
  "find Query(byOrder) first-page": An order's id is unique, so the Query matches one entry at most, and a page always holds that.
wrong:
  slim-local: every-order-taken
  global-by-date: newest-at-once
  date-alone: newest-at-once
  filter-for-id: find-budget
  anyones-order: only-their-own
