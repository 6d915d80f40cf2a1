version: 1
world: reports.yaml
needs: [transactions]
defs: |
  # Each width of number that the task allows.
  def later: 12, 99, 100, 999, 1000, 9999;
  def latest: item("Cases"; {pk: "case-1042", sk: "v0"});
  # Another case, with 100 revisions on the large dataset.
  def busy: [revision(range(1; if ($r.cases | length) > 20 then 101 else 4 end))];
hints:
  - There are three things to fix. `v10` sorts before `v9`, nothing writes `v0`, and the history must leave `v0` out.
  - >-
    Pad the revision to four digits, and put both items in one `{{js:TransactWriteCommand|py:transact_write_items}}`.
  - >-
    In `history`, use {{js:`pk = :case AND sk > :latest`, where `:latest` is
    `v0`|py:`Key("pk").eq(case_id) & Key("sk").gt("v0")`}}.
scenarios:
  - name: revising, then reading the history
    steps:
      - hold: [replicas]
      - call: revise
        each: revision(later)
        args: '["case-1042", .]'
        checks:
          - name: latest-at-v0
            state: {what: The key v0, view: latest, value: revision(9999)}
            advice: The dashboard reads the item whose pk is the case and whose sk is v0. Every revision must put a copy there.
      - settle: true
      - call: history
        each: '50, drawn("count"; [3, 4, 5]), 1'
        args: '["case-1042", .]'
        checks:
          - name: right-history
            returns: {rows: '[revision(range(1; 12), later)] | reverse', id: revision, order: revision, first: .}
            advice: >-
              Return the newest revisions first, without the copy under v0. In your keys, 10 must sort after 9, and 1000
              after 999.
          - name: read-budget
            budget: {read: . + 1}
            advice: If the keys sort by revision, the Query can read backwards and stop after count.
  - name: revising another case
    steps:
      - call: revise
        each: busy[]
        args: '["case-104", .]'
        checks:
          - name: latest-at-v0
            state: {what: The key v0 of case-104, view: 'item("Cases"; {pk: "case-104", sk: "v0"})', value: 'busy[-1]'}
            advice: Each case needs its own copy under v0.
      - call: revise
        each: revision(20, 100)
        args: '["CASE-104", .]'
        checks:
          - name: latest-at-v0
            state: {what: The key v0 of CASE-104, view: 'item("Cases"; {pk: "CASE-104", sk: "v0"})', value: revision(100)}
            advice: Every revision must replace the copy under v0. The numbers may start above 1, and may skip.
      - call: history
        each: '{caseId: "case-104", due: busy}, {caseId: "CASE-104", due: [revision(20, 100)]}, {caseId: "case-10", due: []}'
        args: '[.caseId, 99]'
        checks:
          - name: right-history
            returns: {rows: .due | reverse, id: revision, order: revision, first: 99}
            advice: Return up to count revisions, all from the case that was asked for.
  - name: crashing in the middle of a revision
    steps:
      - {call: revise, each: revision(12), args: '["case-1042", .]', crash: stop}
      - call: history
        args: '["case-1042", 50]'
        checks:
          - name: always-agree
            never: |
              (calls("history")[-1].result | map(.revision)) as $kept | latest | select(. != null)
              | if .revision != ($kept | max) then "v0 holds revision \(.revision), but the history ends at \($kept | max)"
                elif ($kept | unique | length) != .revision then "The history has lost a revision"
                else empty end
            advice: A server can stop between any two requests, and a batch can be half done. Write both items in one transaction.
      - {call: revise, each: revision(13), args: '["case-1042", .]'}
      - call: history
        args: '["case-1042", 50]'
        checks:
          - name: none-forgotten
            never: |
              calls("history") | map(.result | map(.revision)) | (.[0] + [13] - .[-1])[]
              | "After a crash and one more revision, the history lacks revision \(.)"
            advice: The next revision replaces v0. So every revision needs its own item from the start.
wrong:
  copy-first: none-forgotten
  two-puts: always-agree
  unpadded: right-history
  copy-in-history: right-history
  three-digits: right-history
  one-batch: always-agree
  batch-writer: always-agree
