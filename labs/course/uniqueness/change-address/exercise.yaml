version: 1
world: ../users.yaml
needs: [transactions]
defs: |
  def addresses: [user(0).email, user(1).email, fresh("a"), fresh("b")];
  def got: addressOf(.args[0]) == .args[1];
  # New addresses that are close to the old ones.
  def lookalikes: [2, user(2).email + ".uk"], [3, user(3).email[:-1]], [4, (user(4).email | ascii_upcase)],
    [5, (user(5).email | sub("@"; "+o'neil@"))];
hints:
  - The transaction depends on the address that you read. It must fail if the account no longer has that address.
  - Put a condition on the account's update. Use a strong read. Return early if the address is the same.
  - >-
    Add {{js:`ConditionExpression: "email = :old"` with its value, `ConsistentRead: true`, and
    `if (old === email) return true`|py:`"ConditionExpression": "email = :old"` with its value, `ConsistentRead=True`, and
    `if old == email: return True`}}.
scenarios:
  - name: one change after another
    steps:
      - hold: [indexes, replicas]
      - call: changeEmail
        args: '[user(0).userId, user(1).email]'
        checks:
          - name: right-reply
            returns: {value: "false"}
            advice: Another account has that address, so return {{js:false|py:False}}.
          - name: nothing-changed
            state: {what: The table, view: items("Users"), rows: original, id: pk}
            advice: A change that is refused must leave every item as it was. Send all three writes in one transaction.
          - name: nothing-added
            never: |
              INDEX(original[]; .pk) as $given | first(items("Users")[]
              | ($given[.pk | strings] | values | keys) as $had | (keys - $had)[] as $extra
              | "\(.pk) has gained the attribute \($extra)")
            advice: This item must stay as it was. None of your writes may add an attribute to it.
      - call: changeEmail
        each: |
          [0, fresh("a")], [1, user(0).email], [0, fresh("b")], [0, fresh("a")], [0, fresh("b")], lookalikes,
          [6, fresh("c")], [6, user(6).email]
        args: '[user(.[0]).userId, .[1]]'
        checks:
          - &accepted
            name: right-reply
            returns: {value: "true"}
            advice: That address was free, so return {{js:true|py:True}}. Remember that a read can be stale.
          - &moved
            name: account-moved
            never: select(holders(fresh("b")) != [user(0).userId]) | "The account does not have the address that it last asked for"
            advice: That address was free, so the account must now have it.
          - name: whole-items
            state:
              what: The table
              view: items("Users")
              rows: |
                [itemsOf(6, 7)] + [[0, fresh("b")], [1, user(0).email], lookalikes | . as [$i, $email]
                  | account($i) + {$email}, {pk: "EMAIL#\($email)", userId: user($i).userId}]
              id: pk
            advice: Each address in use needs one sentinel, with its owner's userId. The account must keep its other attributes.
      - call: changeEmail
        args: '[user(0).userId, user(0).email]'
        checks:
          - name: right-reply
            returns: {value: "false"}
            advice: >-
              The account gave up that address, and another account has it now. So return {{js:false|py:False}}. Remember that a read can
              be stale.
      - &probe
        call: signUp
        in: ../accounts.mjs
        as: newcomer
        each: newcomers(addresses)
        checks:
          - name: one-account
            never: shared(addresses[])
            advice: >-
              An account's address must always have its sentinel. Put the new sentinel with a condition. Delete the old
              one only while it belongs to this account.
          - name: nothing-left-behind
            never: lost(addresses[])
            advice: >-
              A sentinel remains that no account uses. Send all three writes together, and only if the account still has
              the address that you read.
  - name: asking for the same address again
    steps:
      - call: changeEmail
        each: fresh("b"), fresh("b")
        args: '[user(0).userId, .]'
        mayThrow: true
        checks:
          - name: same-address
            returns: {value: "true"}
            advice: The account has this address already. Write nothing, and return {{js:true|py:True}}.
          - *moved
      - *probe
  - name: going back after a change in another tab
    steps:
      - hold: [indexes, replicas]
      - &change {call: changeEmail, args: '[user(0).userId, fresh("b")]', checks: [*accepted, *moved]}
      - {call: move, in: ../accounts.mjs, as: other tab, args: '[user(0) + {email: fresh("b")}, user(0).email]'}
      - *change
      - *probe
  - name: two tabs at once
    steps:
      - race:
          - {call: changeEmail, as: first tab, args: '[user(0).userId, fresh("a")]'}
          - {call: changeEmail, as: second tab, args: '[user(0).userId, fresh("b")]'}
        checks:
          - &winner
            name: one-wins
            never: |
              select(any(calls("changeEmail")[]; .result == true and got) | not)
              | "Neither caller both got its address and was told so"
            advice: The address was free, so one of the two changes must happen and return {{js:true|py:True}}.
      - *probe
  - name: two users want one address
    steps:
      - race:
          - {call: changeEmail, as: Ana, args: '[user(0).userId, fresh("a")]'}
          - {call: changeEmail, as: Ben, args: '[user(1).userId, fresh("a")]'}
        checks:
          - *winner
          - &truthful
            name: right-reply
            returns: {value: $call | got}
            advice: Return {{js:true|py:True}} if the account now has the address, and {{js:false|py:False}} if it does not.
      - *probe
  - name: a server killed midway
    steps:
      - {call: changeEmail, crash: stop, args: '[user(0).userId, fresh("a")]'}
      - *probe
  - name: a newcomer takes the old address
    steps:
      - call: changeEmail
        args: '[user(0).userId, fresh("a")]'
        meanwhile:
          - {call: move, in: ../accounts.mjs, as: other tab, args: '[user(0), fresh("b")]'}
          - {call: signUp, in: ../accounts.mjs, as: Ben, args: '[{userId: "ben", email: user(0).email}]'}
        checks:
          - *truthful
          - &paired
            name: sentinels-match
            never: unpaired
            advice: >-
              Each try must succeed only if the account still has the address that this try read. It must delete the
              sentinel of that address.
      - call: changeEmail
        args: '[user(2).userId, fresh("c")]'
        meanwhile:
          - {call: rename, in: ../accounts.mjs, as: profile page, args: '[user(2).userId, "New Name"]'}
        checks:
          - name: not-given-up
            returns: {value: "true"}
            advice: The address was free, and only the user's name changed. Your condition should test only the address.
          - *truthful
          - *paired
          - name: other-change-kept
            never: |
              select(calls("rename") != []) | item("Users"; {pk: account(2).pk}).name | select(. != "New Name")
              | "The user changed their name just after your read, and it is now \(tojson) again"
            advice: A put writes back everything that you read, even if it has changed since. Update only the address.
      - *probe
  - name: DynamoDB has an outage
    steps:
      - {call: changeEmail, outage: true, args: '[user(0).userId, fresh("b")]'}
      - *change
equivalent:
  "changeEmail GetItem(Users/USER) swallow-errors": >-
    With no old address the transaction is not valid, so the call still throws and writes nothing.
wrong:
  strong-read-only: nothing-left-behind
  eventual-read: right-reply
  no-early-return: same-address
  any-sentinel: one-account
  replaces-the-account: whole-items
  puts-back-what-it-read: other-change-kept
  tests-the-name-too: not-given-up
