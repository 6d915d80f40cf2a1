version: 1
world: ../cases.yaml
figures:
  all: casesIn("metro") | length
  urgent: casesIn("metro") | map(select(.urgent)) | length
hints:
  - Look at the two ways out of the loop. Which of them proves that nothing is left?
  - A page can be empty and still have a `LastEvaluatedKey`.
  - Delete the test of `Items.length`, and let `while (start)` end the loop.
scenarios:
  - name: listing the urgent cases
    steps:
      - {call: file, in: ../office.mjs, as: officer, each: filed}
      - call: urgentCases
        each: '"metro", "coast", isles, "valley", "archive"'
        checks:
          - name: every-urgent-case
            returns: {rows: 'urgentIn(.) | listed', id: caseId, order: openedAt}
            advice: The filter can empty any number of pages in a row. What is the only sign that the last page has come?
          - name: small-requests
            never: 'requests[] | select(.read > 10) | "One request read \(.read) items, and 10 are allowed"'
            advice: A larger Limit only moves the problem, since a request also stops at 1 MB. Keep the pages small and follow them all.
          - name: read-once
            budget: {read: sizeOf(.)}
            advice: Query the region's own key, and start each request where the one before it stopped.
equivalent:
  "urgentCases * shrink-limit": Smaller requests are allowed, and the loop still reads each case once.
wrong:
  hundred-requests: every-urgent-case
  short-page: every-urgent-case
  three-strikes: every-urgent-case
  no-limit: small-requests
