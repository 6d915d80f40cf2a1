version: 1
world: ../cases.yaml
hints:
  - In the picture, where does the next page start, and which matches does nobody see?
  - When you cut the list, resume after the last case that you kept. Take care when the reply that you cut was the last one.
  - "If `cases.length > limit`, set `start` to `{ region, openedAt, caseId }` of `cases[limit - 1]`."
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
            advice: Matches that were read and then cut off must come on the next page. Does the cursor point at the last case that you returned, even when DynamoDB has no more to read?
          - name: pages-are-full
            never: |
              calls("urgentPage")[].pages[:-1] | to_entries[] | (.value.result.cases | length) as $rows | .value.args[1] as $limit
              | select($rows < $limit) | "Page \(.key + 1) has \($rows) of the \($limit) cases asked for, and is not the last"
            advice: One request may match nothing. Keep reading until the page is full or the region ends.
          - name: small-requests
            never: 'requests[] | select(.read > 10) | "One request read \(.read) items, and 10 are allowed"'
            advice: Keep the Limit at 10 or less, and make as many requests as the page needs.
          - name: walk-budget
            cost: true
            never: |
              calls("urgentPage")[] | sizeOf(.subject) as $size | select(.read > 2 * $size)
              | "The walk through \(.subject) read \(.read) items, and the region has \($size)"
            advice: Does each page resume from a key, or does it read again from the start?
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
