version: 1
world: ../users.yaml
needs: [transactions]
defs: |
  def addresses: [user(0).email, fresh("a")];
  def namesake: {userId: "Ben-10", email: (fresh("Ben+shop") + ".uk")};
  def moves: calls("other tab") | length;
  # The other tab stops in time for an answer that pauses longer before each try.
  def restless: calls("other tab") | length < 25 and (.[-1].started // 0) - (.[0].started // 0) < 20000;
hints:
  - Put both deletes in one transaction. It must fail if the account no longer has the address that you read.
  - Delete the account with a condition on its address. If the condition is false, read again.
  - >-
    Use a loop. Read the account with a strong read, and return if there is none. Commit both deletes, with `email =
    :seen` on the account. Return if that succeeds.
scenarios:
  - name: closing twice
    steps:
      - hold: [indexes, replicas]
      - &close
        call: closeAccount
        args: '[user(0).userId]'
        checks:
          - &closed
            name: account-closed
            never: item("Users"; {pk:"USER#\(user(0).userId)"}) | select(.) | "The account \(.pk) is still there"
            advice: The account must be deleted. A false condition can mean that the account has changed, so read it again and retry.
      - {call: signUp, in: ../accounts.mjs, as: Ben, args: '[{userId: "ben", email: user(0).email}]'}
      - *close
      - &probe
        call: signUp
        in: ../accounts.mjs
        as: newcomer
        each: newcomers(addresses)
        checks:
          - name: one-account
            never: shared(addresses[])
            advice: >-
              A sentinel was deleted while an account still had that address. Delete a sentinel only while this account
              has its address.
          - name: address-freed
            never: lost(addresses[])
            advice: >-
              A sentinel remains that no account uses. Delete both items in one transaction, and only if the account still
              has the address that you read.
  - name: closing a new account, and one that never was
    steps:
      - hold: [indexes, replicas]
      - {call: closeAccount, args: '["Ben-1"]'}
      - {call: signUp, in: ../accounts.mjs, as: Ben, each: '{userId: "Ben-1", email: fresh("Ben+shop")}, namesake'}
      - call: closeAccount
        each: '"Ben-1", "Ben", "nobody", user(5).userId'
        checks:
          - name: only-those-items
            state:
              what: The table
              view: items("Users")
              rows: 'original - [itemsOf(5)] + [namesake | {pk: "USER#\(.userId)", email}, {pk: "EMAIL#\(.email)", userId}]'
              id: pk
            advice: Delete the given account and its sentinel, and nothing else. Remember that a stale read can miss a new account.
          - name: nothing-added
            never: |
              INDEX(original[]; .pk) as $given | first(items("Users")[]
              | ($given[.pk | strings] | values | keys) as $had | (keys - $had)[] as $extra
              | "\(.pk) has gained the attribute \($extra)")
            advice: This item must stay as it was. None of your writes may add an attribute to it.
  - name: two requests to close at once
    steps:
      - race:
          - {call: closeAccount, as: first request, args: '[user(0).userId]'}
          - {call: closeAccount, as: second request, args: '[user(0).userId]'}
        checks: [*closed]
      - *probe
  - name: the address keeps changing
    steps:
      - call: closeAccount
        args: '[user(0).userId]'
        mayThrow: true
        meanwhile:
          - call: move
            in: ../accounts.mjs
            as: other tab
            each: 'select(restless) | user(0) | .email = addressOf(.userId) | select(.email)'
            args: '[., fresh("m\(moves)")]'
        checks:
          - name: no-silent-failure
            never: |
              select(addressOf(user(0).userId) and (calls("closeAccount")[0].error | not))
              | "The address changed \(moves) times. closeAccount returned as usual, and the account is still there"
            advice: Try again until the account is deleted. If you give up, fail with an error.
          - &paired
            name: sentinels-match
            never: unpaired
            advice: On every try, delete the sentinel only while this account exists and has that address.
  - name: closing during a change of address
    steps:
      - race:
          - {call: closeAccount, args: '[user(0).userId]'}
          - {call: move, in: ../accounts.mjs, as: other tab, args: '[user(0), fresh("a")]'}
        checks: [*closed]
      - *probe
  - name: closing just after a change of address
    steps:
      - hold: [indexes, replicas]
      - {call: move, in: ../accounts.mjs, as: other tab, args: '[user(0), fresh("a")]'}
      - *close
      - *probe
  - name: a server killed midway
    steps:
      - {call: closeAccount, crash: stop, args: '[user(0).userId]'}
      - *probe
  - name: a newcomer takes the old address
    steps:
      - call: closeAccount
        args: '[user(0).userId]'
        meanwhile:
          - {call: move, in: ../accounts.mjs, as: other tab, args: '[user(0), fresh("a")]'}
          - {call: signUp, in: ../accounts.mjs, as: Ben, args: '[{userId: "ben", email: user(0).email}]'}
        checks: [*closed, *paired]
      - call: closeAccount
        args: '[user(2).userId]'
        meanwhile:
          - {call: close, in: ../accounts.mjs, as: second request, args: '[user(2)]'}
          - {call: signUp, in: ../accounts.mjs, as: Cy, args: '[{userId: "\(user(2).userId)0", email: user(2).email}]'}
        checks: [*paired]
      - *probe
  - name: the user changes their name
    steps:
      - call: closeAccount
        args: '[user(0).userId]'
        meanwhile:
          - {call: rename, in: ../accounts.mjs, as: profile page, each: 'user(0).userId | select(addressOf(.))', args: '[., "New Name"]'}
        checks: [*closed, *paired]
  - name: DynamoDB has an outage
    steps:
      - {call: closeAccount, outage: true, args: '[user(0).userId]'}
      - *close
wrong:
  no-condition: address-freed
  stale-read: one-account
  no-retry: account-closed
  two-deletes: address-freed
  any-sentinel: one-account
  gives-up-quietly: no-silent-failure
  owner-by-prefix: sentinels-match
