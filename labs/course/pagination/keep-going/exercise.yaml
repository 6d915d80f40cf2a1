version: 1
world: ../cases.yaml
figures:
  all: casesIn("metro") | length
  urgent: casesIn("metro") | map(select(.urgent)) | length
hints:
  - text: The loop can end in two places. Only one of them proves that nothing is left.
    check: every-urgent-case
  - text: A page can be empty and still have a `LastEvaluatedKey`.
    check: every-urgent-case
  - >-
    Delete the test of {{js:`Items.length`, and let `while (start)`|py:`page["Items"]`, and let the test of
    `LastEvaluatedKey`}} end the loop.
scenarios:
  - name: listing the urgent cases
    steps:
      - {call: file, in: ../office.mjs, as: officer, each: filed}
      - call: urgentCases
        each: '"metro", "coast", isles, "valley", "archive"'
        checks:
          - name: every-urgent-case
            returns: {rows: 'urgentIn(.) | listed', id: caseId, order: openedAt}
            advice: >-
              Return all the urgent cases, oldest first. Many pages in a row can be empty. The list ends only when a reply
              has no LastEvaluatedKey.
          - name: small-requests
            never: 'requests[] | select(.read > 10) | "One request read \(.read) items, and 10 are allowed"'
            advice: >-
              Keep the Limit at 10 or less, and read every page. A larger Limit does not solve the problem, because a
              request also stops at 1 MB.
          - name: read-once
            budget: {read: sizeOf(.)}
            advice: Query only this region, and start each request where the one before it stopped.
equivalent:
  "urgentCases * shrink-limit": Smaller requests are allowed, and the loop still reads each case once.
wrong:
  hundred-requests: every-urgent-case
  short-page: every-urgent-case
  three-strikes: every-urgent-case
  no-limit: small-requests
