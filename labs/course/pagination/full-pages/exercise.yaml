version: 1
world: ../cases.yaml
hints:
  - text: In the lesson's example, the next page starts after j. So nobody sees g and i.
    check: each-once-in-order
  - text: When you cut the list, continue after the last case that you kept. Do this even if the reply had no `LastEvaluatedKey`.
    check: each-once-in-order
  - >-
    If `{{js:cases.length|py:len(cases)}} > limit`, set `start` to
    {{js:`{ region, openedAt, caseId }`|py:a dict with the `region`, `openedAt` and `caseId`}} of `cases[limit - 1]`.
scenarios:
  - name: clicking through the urgent cases
    steps:
      - {call: file, in: ../office.mjs, as: officer, each: filed}
      - call: urgentPage
        each: '"coast", "metro", isles'
        pages: {rows: cases, size: 5}
        checks: &checks
          - name: each-once-in-order
            returns: {rows: 'urgentIn(.) | listed', id: caseId, order: openedAt}
            advice: >-
              Each urgent case must appear once, oldest first. If you cut matches off a page, the cursor must point at the
              last case that you returned, even when DynamoDB has nothing more to read.
          - name: pages-are-full
            never: |
              calls("urgentPage")[].pages[:-1] | to_entries[] | (.value.result.cases | length) as $rows | .value.args[1] as $limit
              | select($rows < $limit) | "Page \(.key + 1) has \($rows) of the \($limit) cases asked for, and is not the last"
            advice: One request may match nothing. Keep reading until the page is full or the region ends.
          - name: small-requests
            never: 'requests[] | select(.read > 10) | "One request read \(.read) items, and 10 are allowed"'
            advice: Keep the Limit at 10 or less, and send as many requests as the page needs.
          - name: walk-budget
            cost: true
            never: |
              calls("urgentPage")[] | sizeOf(.subject) as $size | select(.read > 2 * $size)
              | "The pages of \(.subject) read \(.read) items, and the region has \($size)"
            advice: Each page must continue from a key. It must not read again from the start.
      - {call: urgentPage, each: '"archive"', pages: {rows: cases, size: 24}, checks: *checks}
equivalent:
  "urgentPage * shrink-limit": Smaller requests are allowed, and the loop still fills each page.
wrong:
  hundred-requests: pages-are-full
  large-requests: small-requests
  loses-the-tail: each-once-in-order
  ragged: pages-are-full
  offset: walk-budget
  uncut: paging
