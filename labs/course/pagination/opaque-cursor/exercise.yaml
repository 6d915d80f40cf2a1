version: 1
world: ../cases.yaml
defs: |
  def archived: 0; # no filter here, so no need for a long gap
hints:
  - text: Several cases have the same `openedAt`. `LastEvaluatedKey` names exactly one of them.
    check: each-once-in-order
  - >-
    Turn `LastEvaluatedKey` into a string. On the next call, turn it back into the `ExclusiveStartKey`. The key condition
    then needs only the region.
  - >-
    Encode with {{js:`Buffer.from(JSON.stringify(key)).toString("base64url")`. Decode with `JSON.parse(Buffer.from(cursor,
    "base64url").toString())`|py:`base64.urlsafe_b64encode(json.dumps(key).encode()).decode().rstrip("=")`. Decode with
    `json.loads(base64.urlsafe_b64decode(cursor + "=="))`}}.
scenarios:
  - name: clicking through the pages
    steps:
      - {call: file, in: ../office.mjs, as: officer, each: filed}
      - call: casePage
        each: '"coast", "metro", isles, "valley"'
        pages: {rows: cases, size: 7}
        checks:
          - &each-once
            name: each-once-in-order
            returns: {rows: 'casesIn(.) | listed', id: caseId, order: openedAt}
            advice: >-
              Each case must appear once, oldest first. A page can end between two cases with the same openedAt. The
              cursor alone must tell any server which case came last.
          - &fits-a-url
            name: fits-a-url
            never: |
              first(calls[].pages[]?.result.cursor | select(. and (type != "string" or test("[^A-Za-z0-9_.-]"))))
              | if type == "string" then "A page returned a cursor with \(match("[^A-Za-z0-9_.-]").string | tojson) in it"
                else "A page returned a cursor that is not a string, but \(tojson)" end
            advice: >-
              The cursor must be one string of letters, digits, "-", "_" and ".". The encoding base64url is safe, but
              base64 also uses "+", "/" and "=".{{js:|py: Even urlsafe_b64encode adds "=" at the end, so remove that.}}
          - name: page-budget
            budget: {read: 8}
            advice: You pay for the rows that you skip. Start the Query at the cursor, and stop at the limit.
      - call: casePage
        each: 'isles, "coast"'
        pages: {rows: cases, size: 2}
        checks:
          - *each-once
          - *fits-a-url
          - name: page-budget
            budget: {read: 3}
            advice: A smaller page must read less. Set the Query's Limit from `limit`.
      - {call: casePage, each: '"metro"', pages: {rows: cases, size: 110}, checks: [*each-once]}
equivalent:
  "casePage * shrink-limit": A page may have fewer cases than the limit, and the walk still shows each once.
wrong:
  plain-base64: fits-a-url
  raw-key: fits-a-url
  index-keys-only: runs
  offset: page-budget
  remembered: paging
