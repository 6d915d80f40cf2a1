version: 1
world: busy.yaml
defs: |
  def unseen: [calls("exportPage")[].result[]?.caseId] as $seen | [metro[].caseId] - $seen;
  # Twins of one case, and a region with an awkward name and the oldest and newest dates.
  def filed: cases[0] | (.caseId = ("case-7", "case-70")),
    (.region = "St. Åsa's Isles" | .openedAt = ("1990", "2099") + "-01-01T00:00:01Z" | .caseId = "Case-\(.openedAt[:4])");
openAt: '"IndexName": "forExport",'
hints:
  - text: A row is repeated or missed only when it moves past the cursor. It moves when its sort key changes.
    check: exactly-once
  - Choose another sort key for the index. Use an attribute that an edit does not change.
  - In `table.json`, replace `updatedAt` with `openedAt` in both places.
scenarios:
  - name: exporting while officers edit
    steps:
      - call: exportPage
        args: '["metro"]'
        pages:
          rows: cases
          size: 6
          between:
            - call: edit
              in: ../office.mjs
              as: officer
              each: '($rows[0].caseId, unseen[-1]) | strings'
              checks:
                - name: edit-budget
                  budget: {wcu: 2}
                  advice: An edit may cost 2 WCU. Each index adds to the cost, and an index whose key changes adds two writes.
        checks:
          - name: exactly-once
            returns: {rows: 'metro | map({caseId, title})', id: caseId}
            advice: >-
              Each case must appear once. An edit that changes the sort key can move a case past your cursor. Sort by an
              attribute that never changes.
          - name: page-budget
            budget: {read: 7}
            advice: Each page should be one short Query of the region, which starts at the cursor.
          - name: one-region
            cost: true
            never: |
              calls("exportPage")[0] | select(.read > (.result | length) + (.pages | length))
              | "The pages read \(.read) items to return \(.result | length)"
            advice: Read only the cases of this region. A Scan of the table reads every region, so query an index.
  - name: exporting another region
    steps:
      - {call: file, in: ../office.mjs, as: officer, each: filed}
      - call: exportPage
        each: '"coast", "valley", last(filed).region'
        pages: {rows: cases, size: 4}
        checks:
          - &exactly-once
            name: exactly-once
            returns: {rows: '. as $region | [cases[], filed | select(.region == $region) | {caseId, title}]', id: caseId}
            advice: List every case of the region that was asked for. Several cases can have the same openedAt or title.
          - name: page-budget
            budget: {read: 5}
            advice: A smaller page must read less. Set the Query's Limit from `limit`.
      - {call: exportPage, each: '"coast"', pages: {rows: cases, size: 110}, checks: [*exactly-once]}
equivalent:
  "exportPage * flip-order": The export may come in any order.
  "exportPage * shrink-limit": A page may have fewer cases than the limit, and the walk still gives each once.
wrong:
  time-as-cursor: exactly-once
  table-scan: one-region
  newest-first: exactly-once
  cut-off: exactly-once
  by-priority: edit-budget
  both-indexes: edit-budget
