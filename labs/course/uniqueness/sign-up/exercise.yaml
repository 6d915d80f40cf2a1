version: 1
world: ../users.yaml
needs: [transactions]
defs: |
  def made: {pk: "USER#\(.userId)", email}, {pk: "EMAIL#\(.email)", userId};
  def afterSignUps: original + [calls("signUp")[] | select(.result == true).args[0] | made];
  # Free addresses that are close to a taken one.
  def lookalikes: user(1).email | [.[:-1], . + ".uk", sub("@"; "+shop@"), sub("@.*"; "@example.net.au"), "Zoë.O'Neil." + .];
hints:
  - text: Check the starter, and read the timeline. See what is left after the server stops.
    check: all-or-nothing
  - text: Two separate writes are not safe in any order. Send them in one request.
    check: all-or-nothing
  - >-
    Use `return commit({{js:[{ Put: sentinel }, { Put: account }]|py:[{"Put": sentinel}, {"Put": account}]}})`, and keep the
    condition on the sentinel.
scenarios:
  - name: free and taken addresses
    steps:
      - hold: [indexes, replicas]
      - call: signUp
        each: |
          {userId: "ana", email: fresh("ana")}, {userId: "ben", email: fresh("ana")}, {userId: "cy", email: user(1).email},
          (lookalikes | to_entries[] | {userId: "New-\(.key)", email: .value})
        checks:
          - &unique
            name: one-account
            never: shared(fresh("ana"), user(1).email)
            advice: >-
              An address may have only one account. Write an account only together with its sentinel, and give the
              sentinel a condition.
          - name: right-reply
            returns: {value: '.userId | IN("ben", "cy") | not'}
            advice: Return {{js:true|py:True}} if this call made the account, and {{js:false|py:False}} if the address was taken.
          - &both
            name: both-items
            state: {what: The table, view: items("Users"), rows: afterSignUps, id: pk}
            advice: >-
              A sign-up that returns {{js:true|py:True}} must store the two items that the lesson shows. One that returns {{js:false|py:False}} must
              change nothing.
          - name: nothing-added
            never: |
              INDEX(original[]; .pk) as $given | first(items("Users")[]
              | ($given[.pk | strings] | values | keys) as $had | (keys - $had)[] as $extra
              | "\(.pk) has gained the attribute \($extra)")
            advice: This item must stay as it was. None of your writes may add an attribute to it.
  - name: an address that has just become free
    steps:
      - hold: [indexes, replicas]
      - call: signUp
        args: '[{userId: "dee", email: user(3).email}]'
        checks:
          - name: right-reply
            returns: {value: "false"}
            advice: Return {{js:true|py:True}} if this call made the account, and {{js:false|py:False}} if the address was taken.
      - {call: move, in: ../accounts.mjs, as: its owner, args: '[user(3), fresh("moved")]'}
      - call: signUp
        args: '[{userId: "eve", email: user(3).email}]'
        checks:
          - name: right-reply
            returns: {value: 'addressOf("eve") == user(3).email'}
            advice: Return {{js:true|py:True}} if this call made the account, and {{js:false|py:False}} if the address was taken.
          - name: free-again
            never: select(addressOf("eve") == null) | "The owner of \(user(3).email) had given it up, and a newcomer was refused it"
            advice: An earlier result or a stale read cannot tell you whether an address is free now. Let the write's condition decide.
  - name: two sign-ups racing
    steps:
      - race:
          - {call: signUp, as: Ana, args: '[{userId: "ana", email: fresh("ana")}]'}
          - {call: signUp, as: Ben, args: '[{userId: "ben", email: fresh("ana")}]'}
        checks:
          - *unique
          - name: right-reply
            returns: {value: '[$call.args[0].userId] == holders(fresh("ana"))'}
            advice: Return {{js:true|py:True}} if this call made the account, and {{js:false|py:False}} if the address was taken.
          - *both
          - name: one-winner
            never: lost(fresh("ana"))
            advice: The address was free, so one of the two callers must get it.
  - name: a server killed midway
    steps:
      - {call: signUp, as: Ana, crash: stop, args: '[{userId: "ana", email: fresh("ana")}]'}
      - call: signUp
        in: ../accounts.mjs
        as: Ben
        args: '[{userId: "ben", email: fresh("ana")}]'
        checks:
          - name: all-or-nothing
            never: shared(fresh("ana")), lost(fresh("ana"))
            advice: The server stopped after one item was written and before the other. Write both in one transaction.
  - name: DynamoDB has an outage
    steps:
      - {call: signUp, outage: true, args: '[{userId: "ana", email: fresh("ana")}]'}
equivalent:
  "signUp GetItem(Users/EMAIL) swallow-errors": The read only saves a write. Without it, the transaction's condition still decides.
wrong:
  account-first: all-or-nothing
  condition-on-account: one-account
  read-then-transact: one-account
  any-error-means-taken: errors
  stale-look: free-again
