version: 1
world: ../users.yaml
needs: [transactions]
defs: |
  def claimant($email): item("Users"; {pk: "EMAIL#\($email)"}).userId;
  def newUser: "New_%d+@-" + (user(9).email | split("@")[0]);
  def free: fresh("Ana_B-2+shop%sales");
hints:
  - The condition must be true only when there is no item with this key.
  - Every item has its key attributes. So if there is no `pk`, there is no item.
  - Use `--condition-expression 'attribute_not_exists(pk)'`.
scenarios:
  - name: a free address
    steps:
      - script: answer
        env: &free '{USER_ID: newUser, EMAIL: free}'
        checks:
          - name: free-address-claimed
            never: select(claimant(free) != newUser) | "There is no item EMAIL#\(free) with the userId \(newUser)"
            advice: >-
              The address was free, so the put must succeed. It must use $EMAIL and $USER_ID, and its condition must be
              true when there is no item.
          - name: nothing-else-changed
            state:
              what: The rest of the table
              view: 'items("Users") | map(select(.pk != "EMAIL#\(free)"))'
              rows: original
              id: pk
            advice: Write one sentinel, and nothing else.
          - &nothing-added
            name: nothing-added
            never: |
              INDEX(original[]; .pk) as $given | first(items("Users")[]
              | ($given[.pk | strings] | values | keys) as $had | (keys - $had)[] as $extra
              | "\(.pk) has gained the attribute \($extra)")
            advice: This item must stay as it was. None of your writes may add an attribute to it.
  - name: a taken address
    steps:
      - script: answer
        env: '{USER_ID: newUser, EMAIL: user(2).email}'
        checks:
          - name: first-claim-stands
            never: user(2) | select(claimant(.email) != .userId) | "\(.email) was claimed by \(.userId), and your script took it away"
            advice: A put replaces the item that has its key. Give it a condition that is false for every existing sentinel.
          - name: nothing-else-changed
            state: {what: The table, view: items("Users"), rows: original, id: pk}
            advice: When the address is taken, the table must stay as it was.
          - *nothing-added
  - name: a rival between two commands
    steps:
      - script: answer
        env: *free
        meanwhile:
          - {call: signUp, in: ../accounts.mjs, as: Ben, args: '[{userId: "ben", email: free}]'}
        checks:
          - name: no-gap
            never: select(any(calls("Ben")[]; .result) and claimant(free) != "ben") | "Ben claimed the address just after your read, and your write took it away"
            advice: A read reserves nothing. Put the test in the write, as a condition.
wrong:
  read-first: no-gap
  wrong-attribute: first-claim-stands
  must-exist: free-address-claimed
  writes-the-account: nothing-else-changed
