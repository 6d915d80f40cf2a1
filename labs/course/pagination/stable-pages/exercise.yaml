version: 1
world: busy.yaml
defs: |
  def unseen: [calls("exportPage")[].result[]?.caseId] as $seen | [metro[].caseId] - $seen;
  # Twins of one case, and a region with an awkward name and the oldest and newest dates.
  def filed: cases[0] | (.caseId = ("case-7", "case-70")),
    (.region = "St. Åsa's Isles" | .openedAt = ("1990", "2099") + "-01-01T00:00:01Z" | .caseId = "Case-\(.openedAt[:4])");
hints:
  - A row is repeated or missed only when it moves past the cursor. What makes it move?
  - No code can repair this, but another sort key can. Which attributes does an edit leave alone?
  - In `table.json`, replace both `updatedAt` with `openedAt`.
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
                  advice: An entry whose key changes is deleted and added again, and each index is paid for. Is any index still keyed by something that an edit changes?
        checks:
          - name: exactly-once
            returns: {rows: 'metro | map({caseId, title})', id: caseId}
            advice: An edit moves a case if it changes the sort key, and the case can land on either side of your cursor. Which key would stand still?
          - name: page-budget
            budget: {read: 7}
            advice: Each page should be one short Query of the region, from the cursor on.
          - name: one-region
            cost: true
            never: |
              calls("exportPage")[0] | select(.read > (.result | length) + (.pages | length))
              | "The walk read \(.read) items to return \(.result | length)"
            advice: A Scan of the table does stand still, but it reads every region. Which index would list this one alone, in a fixed order?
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
            advice: Does the walk list the region that was asked for? Several cases can share an openedAt, or a title.
          - name: page-budget
            budget: {read: 5}
            advice: A smaller page should read less. Does the Limit follow the limit that was asked for?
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
