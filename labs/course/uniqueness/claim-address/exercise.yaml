version: 1
world: ../users.yaml
needs: [transactions]
defs: |
  def claimant($email): item("Users"; {pk: "EMAIL#\($email)"}).userId;
  def newUser: "New_%d+@-" + (user(9).email | split("@")[0]);
  def free: fresh("Ana_B-2+shop%sales");
hints:
  - What is true of an item that does not exist yet?
  - Every item has its key attributes, so an item without `pk` is no item at all.
  - Add `--condition-expression 'attribute_not_exists(pk)'`.
scenarios:
  - name: a free address
    steps:
      - script: answer
        env: &free '{USER_ID: newUser, EMAIL: free}'
        checks:
          - name: free-address-claimed
            never: select(claimant(free) != newUser) | "There is no item EMAIL#\(free) with the userId \(newUser)"
            advice: The address was free. Does your put use $EMAIL and $USER_ID, and is its condition true when there is no item?
          - name: nothing-else-changed
            state:
              what: The rest of the table
              view: 'items("Users") | map(select(.pk != "EMAIL#\(free)"))'
              rows: original
              id: pk
            advice: A claim writes one sentinel, and nothing else.
          - &nothing-added
            name: nothing-added
            never: |
              INDEX(original[]; .pk) as $given | first(items("Users")[]
              | ($given[.pk | strings] | values | keys) as $had | (keys - $had)[] as $extra
              | "\(.pk) has gained the attribute \($extra)")
            advice: This item must stay as it was. Does one of your writes leave a mark on it?
  - name: a taken address
    steps:
      - script: answer
        env: '{USER_ID: newUser, EMAIL: user(2).email}'
        checks:
          - name: first-claim-stands
            never: user(2) | select(claimant(.email) != .userId) | "\(.email) was claimed by \(.userId), and your script took it away"
            advice: A put replaces the item with its key. Which attribute does every existing sentinel have, for a condition to test?
          - name: nothing-else-changed
            state: {what: The table, view: items("Users"), rows: original, id: pk}
            advice: A claim that is refused must leave the table as it was.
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
            advice: A read reserves nothing. Can the write make the test itself?
wrong:
  read-first: no-gap
  wrong-attribute: first-claim-stands
  must-exist: free-address-claimed
  writes-the-account: nothing-else-changed
