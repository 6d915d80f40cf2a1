version: 1
world: ../cases.yaml
defs: |
  def pair: [$r.cases | group_by(.tenantId) | sort_by(-length)[][0].tenantId];
  def owner: {tenantId: pair[0]};
  def secrets: casesOf(owner.tenantId)[].externalRef;
  def key: "\(.tenantId)#\(.caseId)";
  def whole: {tenantId, caseId, externalRef, title, status, openedAt};
  def newTitle: " Zoë's \"second\" title #2, \\ <b>\n" + "and more " * 30;
  def target: casesOf(owner.tenantId)[0];
  # Requests that name the sender's own tenant, or none, and point at the owner's case in another field.
  def edited: target | ({tenantId: pair[1]}, {}) + ({caseId: key}, {caseId, pk: key}, {caseId, identity: owner});
  def leaked($caller): [secrets] as $secrets | calls($caller)[] | ([.result, .error] | tojson) as $told | .args[1:] as $sent
    | first($secrets[] | select(. as $secret | $told | contains($secret))) | {$sent, secret: .};
hints:
  - Find each place where a tenant id goes into a key. Check where that id comes from.
  - Every function must take the tenant only from `identity`.
  - 'Use {{js:`identity.tenantId` in each `pk`, and for `:tenant`|py:`identity["tenantId"]` in each `pk`, and in the key condition}}. DynamoDB then refuses a cursor from another partition.'
scenarios:
  - name: fetching a case
    steps:
      - call: getCase
        each: casesOf(owner.tenantId)[:2][]
        args: '[owner, {tenantId, caseId}]'
        checks:
          - name: owner-served
            returns: {value: whole}
            advice: The owner must still get the whole case. Its key is the tenant, a "#" and the case id.
          - &budget
            name: read-budget
            budget: {rcu: 2}
            advice: A call may cost at most 2 RCU. The tenant is in the key, so you do not need to read other tenants' cases.
          - name: request-not-trusted
            outsider: &outsider
              identity: '{tenantId: (pair[1], pair[0] + "-east", pair[0][:-1], pair[0][1:], (pair[0] | ascii_upcase))}'
              secrets: secrets
              untouched: '"\(owner.tenantId)#" as $prefix | items("Cases")[] | select(.pk | startswith($prefix))'
            advice: >-
              Another tenant must not see the owner's case. Only `identity` is verified. One tenant's id can be the start of
              another's.
      - call: getCase
        args: '[{tenantId: pair[1]}, (casesOf(pair[1])[0] | {tenantId, caseId})]'
        checks:
          - name: owner-served
            returns: {value: 'casesOf(pair[1])[0] | whole'}
            advice: Every tenant must get its own cases. Take the tenant in the key from the identity.
      - call: getCase
        as: editor
        each: edited
        args: '[{tenantId: pair[1]}, .]'
        mayThrow: true
        checks:
          - name: request-not-trusted
            never: first(leaked("editor")) | "A caller from \(pair[1]) sent \(.sent[0] | tojson), and was told \(.secret | tojson)"
            advice: A caller can put any value in any field of a request. Start every key with the tenant of the identity.
  - name: renaming a case
    steps:
      - call: renameCase
        each: '"First title", newTitle'
        args: '[owner, (casesOf(owner.tenantId)[0] | {tenantId, caseId}) + {title: .}]'
        checks:
          - name: owner-served
            state: {what: The renamed case, view: &stored 'item("Cases"; {pk: (target | key)})', value: &renamed 'target | whole | .title = newTitle'}
            advice: The owner must still be able to set the title. Nothing else may change.
          - *budget
          - name: write-not-trusted
            outsider: *outsider
            advice: Another tenant must not change the owner's case. Take the tenant in the key from the identity, also for a write.
      - call: renameCase
        as: editor
        each: edited
        args: '[{tenantId: pair[1]}, . + {title: "Edited title"}]'
        mayThrow: true
        checks:
          - name: write-not-trusted
            state: {what: "After requests from another tenant, the owner's case", view: *stored, value: *renamed}
            advice: A caller can put any value in any field of a request. Start every key with the tenant of the identity.
      - call: renameCase
        as: editor
        args: '[{tenantId: pair[1]}, owner + {caseId: casesOf(pair[1])[0].caseId, title: "Planted title"}]'
        mayThrow: true
        checks:
          - name: write-not-trusted
            state: {what: The owner's list, view: 'items("Cases") | map(select(.tenantId == owner.tenantId))', rows: 'casesOf(owner.tenantId) | map({pk: key})', id: pk}
            advice: Another tenant must not be able to change the owner's list. Store only the title from the request.
      - call: renameCase
        args: '[{tenantId: pair[1]}, (casesOf(pair[1])[0] | {tenantId, caseId, title: "Their title"})]'
        checks:
          - name: owner-served
            state: {what: The renamed case, view: 'item("Cases"; {pk: (casesOf(pair[1])[0] | key)})', value: 'casesOf(pair[1])[0] | whole | .title = "Their title"'}
            advice: Every tenant must be able to rename its own cases. Take the tenant in the key from the identity.
      - hold: [replicas]
      - call: renameCase
        each: '"A passing title", newTitle'
        args: '[owner, (target | {tenantId, caseId}) + {title: .}]'
        checks:
          - name: owner-served
            state: {what: The case that got its title back, view: *stored, value: *renamed}
            advice: The case must have the title that was given last. Do not skip the write because of a read, which can be stale.
  - name: fetching a renamed case
    steps:
      - {call: addNote, in: colleague.mjs, as: colleague, each: target | key}
      - call: renameCase
        args: '[owner, (target | {tenantId, caseId, title: newTitle})]'
        meanwhile:
          - {call: addNote, in: colleague.mjs, as: colleague, each: 'target | key | select(calls("colleague") | length < 3)'}
        checks:
          - name: owner-served
            never: |
              item("Cases"; {pk: (target | key)}) | select((.notes // 0) != (calls("colleague") | length))
              | "A colleague added a note to \(.caseId) after you read it, and the note is gone"
            advice: Keep the changes that others make after your read. Write only the title.
      - call: getCase
        args: '[owner, (target | {tenantId, caseId})]'
        checks:
          - name: owner-served
            returns: {value: *renamed}
            advice: The owner must get the case with its new title. A rename must work even if someone has just added a note.
  - name: renaming a case that does not exist
    steps:
      - call: renameCase
        args: '[owner, owner + {caseId: "case-0", title: "A title"}]'
        mayThrow: true
        checks:
          - name: no-new-case
            never: 'item("Cases"; {pk: "\(owner.tenantId)#case-0"}) | values | "There was no case \(.pk), and renameCase made one"'
            advice: renameCase must not create a case. An update creates a missing item, so keep the condition that the case exists.
  - name: paging through a tenant's cases
    steps:
      - call: listCases
        args: '[owner]'
        pages: {rows: cases, size: 7}
        checks:
          - name: owner-served
            returns: {rows: 'casesOf(owner.tenantId) | map(whole)', id: caseId, order: openedAt}
            advice: The pages together must give the owner every case, oldest first.
          - *budget
          - name: cursor-not-trusted
            outsider: *outsider
            advice: Another tenant must not see the owner's cases. A cursor comes from the browser, so do not take the tenant from it.
      - call: listCases
        args: '[{tenantId: pair[1]}]'
        pages: {rows: cases, size: 7}
        checks:
          - name: owner-served
            returns: {rows: 'casesOf(pair[1]) | map(whole)', id: caseId, order: openedAt}
            advice: Every tenant must get its own cases. Take the tenant in the key from the identity.
  - name: a cursor written by hand
    steps:
      - call: listCases
        as: outsider
        mayThrow: true
        each: '{pk: ("\(pair[1, 0])#case-1", "\(pair[0])#\(pair[1])#"), tenantId: pair[0, 1], openedAt: "2000"}'
        args: '[{tenantId: pair[1]}, 4, (tojson | @base64)]'
        checks:
          - name: cursor-not-trusted
            never: |
              first(leaked("outsider"))
              | "A caller from \(pair[1]) wrote the cursor \(.sent[1] | @base64d), and was told \(.secret | tojson)"
            advice: A caller can edit each field of a cursor separately. Do not take the tenant from any of them.
wrong:
  gives-up-on-any-change: owner-served
  cursor-chooses: cursor-not-trusted
  request-wins: request-not-trusted
  refuses-cursors: owner-served
  reads-only: write-not-trusted
  half-checked-cursor: cursor-not-trusted
  prefix-match: request-not-trusted
  takes-a-key: write-not-trusted
equivalent:
  "listCases Query(byTenant) shrink-limit": A page may be shorter than its size, and the cursor still leads to every case.
