version: 1
world: ../cases.yaml
defs: |
  def archived: 0; # no filter here, so no need for a long gap
hints:
  - Several cases share an `openedAt`. What does DynamoDB give you that names exactly one of them?
  - Turn `LastEvaluatedKey` into a string, and turn it back into the `ExclusiveStartKey`. The key condition then needs only the region.
  - Encode with `Buffer.from(JSON.stringify(key)).toString("base64url")`, and decode with `JSON.parse(Buffer.from(cursor, "base64url").toString())`.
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
            advice: A page can end between two cases that share an openedAt. Does the cursor say which of them came last, to a server that has never seen it?
          - &fits-a-url
            name: fits-a-url
            never: |
              first(calls[].pages[]?.result.cursor | select(. and (type != "string" or test("[^A-Za-z0-9_.-]"))))
              | if type == "string" then "A page returned a cursor with \(match("[^A-Za-z0-9_.-]").string | tojson) in it"
                else "A page returned a cursor that is not a string, but \(tojson)" end
            advice: It must be one string of letters, digits, -, _ and full stops. Plain base64 has +, / and =; which encoding has not?
          - name: page-budget
            budget: {read: 8}
            advice: Skipping rows means reading them. Does the Query start at the cursor, and stop at the limit?
      - call: casePage
        each: 'isles, "coast"'
        pages: {rows: cases, size: 2}
        checks:
          - *each-once
          - *fits-a-url
          - name: page-budget
            budget: {read: 3}
            advice: A smaller page should read less. Does the Limit follow the limit that was asked for?
      - {call: casePage, each: '"metro"', pages: {rows: cases, size: 110}, checks: [*each-once]}
equivalent:
  "casePage * shrink-limit": A page may have fewer cases than the limit, and the walk still shows each once.
wrong:
  plain-base64: fits-a-url
  raw-key: fits-a-url
  index-keys-only: runs
  offset: page-budget
  remembered: paging
