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
  - Find each place where a tenant id goes into a key. Who supplied it?
  - Every function should take the tenant from `identity` alone.
  - Use `identity.tenantId` in each `pk`, and for `:tenant`. DynamoDB then refuses a cursor from another partition.
scenarios:
  - name: fetching a case
    steps:
      - call: getCase
        each: casesOf(owner.tenantId)[:2][]
        args: '[owner, {tenantId, caseId}]'
        checks:
          - name: owner-served
            returns: {value: whole}
            advice: The owner must still get the whole case. Is the key the tenant, a "#" and the case id?
          - &budget
            name: read-budget
            budget: {rcu: 2}
            advice: With the tenant in the key, there is no need to read anyone else's cases.
          - name: request-not-trusted
            outsider: &outsider
              identity: '{tenantId: (pair[1], pair[0] + "-east", pair[0][:-1], pair[0][1:], (pair[0] | ascii_upcase))}'
              secrets: secrets
              untouched: '"\(owner.tenantId)#" as $prefix | items("Cases")[] | select(.pk | startswith($prefix))'
            advice: Anyone can type a tenant into a request. Which argument has been verified? And one tenant's id can be the start of another's.
      - call: getCase
        args: '[{tenantId: pair[1]}, (casesOf(pair[1])[0] | {tenantId, caseId})]'
        checks:
          - name: owner-served
            returns: {value: 'casesOf(pair[1])[0] | whole'}
            advice: Every tenant must get its own cases. Does the tenant in the key come from the identity?
      - call: getCase
        as: editor
        each: edited
        args: '[{tenantId: pair[1]}, .]'
        mayThrow: true
        checks:
          - name: request-not-trusted
            never: first(leaked("editor")) | "A caller from \(pair[1]) sent \(.sent[0] | tojson), and was told \(.secret | tojson)"
            advice: Any field of a request can hold anything. Does every key start with the tenant of the identity?
  - name: renaming a case
    steps:
      - call: renameCase
        each: '"First title", newTitle'
        args: '[owner, (casesOf(owner.tenantId)[0] | {tenantId, caseId}) + {title: .}]'
        checks:
          - name: owner-served
            state: {what: The renamed case, view: &stored 'item("Cases"; {pk: (target | key)})', value: &renamed 'target | whole | .title = newTitle'}
            advice: The owner must still be able to set the title, and nothing else may change.
          - *budget
          - name: write-not-trusted
            outsider: *outsider
            advice: A write needs the same care as a read. Where does the tenant in its key come from?
      - call: renameCase
        as: editor
        each: edited
        args: '[{tenantId: pair[1]}, . + {title: "Edited title"}]'
        mayThrow: true
        checks:
          - name: write-not-trusted
            state: {what: "After requests from another tenant, the owner's case", view: *stored, value: *renamed}
            advice: Any field of a request can hold anything. Does every key start with the tenant of the identity?
      - call: renameCase
        as: editor
        args: '[{tenantId: pair[1]}, owner + {caseId: casesOf(pair[1])[0].caseId, title: "Planted title"}]'
        mayThrow: true
        checks:
          - name: write-not-trusted
            state: {what: The owner's list, view: 'items("Cases") | map(select(.tenantId == owner.tenantId))', rows: 'casesOf(owner.tenantId) | map({pk: key})', id: pk}
            advice: Another tenant has put a case into the owner's list. Do you store any field of the request but the title?
      - call: renameCase
        args: '[{tenantId: pair[1]}, (casesOf(pair[1])[0] | {tenantId, caseId, title: "Their title"})]'
        checks:
          - name: owner-served
            state: {what: The renamed case, view: 'item("Cases"; {pk: (casesOf(pair[1])[0] | key)})', value: 'casesOf(pair[1])[0] | whole | .title = "Their title"'}
            advice: Every tenant must be able to rename its own cases. Does the tenant in the key come from the identity?
      - hold: [replicas]
      - call: renameCase
        each: '"A passing title", newTitle'
        args: '[owner, (target | {tenantId, caseId}) + {title: .}]'
        checks:
          - name: owner-served
            state: {what: The case that got its title back, view: *stored, value: *renamed}
            advice: A stale read can show a title that the case no longer has. Do you skip the write because of one?
  - name: fetching a renamed case
    steps:
      - call: renameCase
        args: '[owner, (target | {tenantId, caseId, title: newTitle})]'
        meanwhile:
          - {script: note.sh, as: colleague, env: '{PK: (target | key)}'}
        checks:
          - name: owner-served
            never: |
              item("Cases"; {pk: (target | key)}) | select((.notes // 0) != (calls("colleague") | length))
              | "A colleague added a note to \(.caseId) after you read it, and the note is gone"
            advice: Putting back the item that you read undoes whatever happened since. Can you write only what changes?
      - call: getCase
        args: '[owner, (target | {tenantId, caseId})]'
        checks:
          - name: owner-served
            returns: {value: *renamed}
            advice: The owner must get the case as it is now.
  - name: renaming a case that does not exist
    steps:
      - call: renameCase
        args: '[owner, owner + {caseId: "case-0", title: "A title"}]'
        mayThrow: true
        checks:
          - name: no-new-case
            never: 'item("Cases"; {pk: "\(owner.tenantId)#case-0"}) | values | "There was no case \(.pk), and renameCase made one"'
            advice: An update creates an item that is missing. Keep the condition that the case exists.
  - name: paging through a tenant's cases
    steps:
      - call: listCases
        args: '[owner]'
        pages: {rows: cases, size: 7}
        checks:
          - name: owner-served
            returns: {rows: 'casesOf(owner.tenantId) | map(whole)', id: caseId, order: openedAt}
            advice: The owner must still get every case, oldest first, page after page.
          - *budget
          - name: cursor-not-trusted
            outsider: *outsider
            advice: A cursor passes through the browser, so it is input too. It may say where to go on, but should it say whose cases to read?
      - call: listCases
        args: '[{tenantId: pair[1]}]'
        pages: {rows: cases, size: 7}
        checks:
          - name: owner-served
            returns: {rows: 'casesOf(pair[1]) | map(whole)', id: caseId, order: openedAt}
            advice: Every tenant must get all its own cases. Does the tenant in the key come from the identity?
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
            advice: Each field of a cursor can be edited apart from the others. Should any of them say whose cases to read?
wrong:
  cursor-chooses: cursor-not-trusted
  request-wins: request-not-trusted
  refuses-cursors: owner-served
  reads-only: write-not-trusted
  half-checked-cursor: cursor-not-trusted
  prefix-match: request-not-trusted
  takes-a-key: write-not-trusted
equivalent:
  "listCases Query(byTenant) shrink-limit": A page may be shorter than its size, and the cursor still leads to every case.
