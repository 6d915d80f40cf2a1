version: 1
world: ../queue.yaml
needs: [multi-attribute-keys]
hints:
  - text: "`status` comes before `priority` in the sort key, so the key condition needs `status` too."
    check: right-cases
  - Test `#status` with `=`, and give `priority` a range. Its value has the type `N`. Then choose the direction of the read.
  - "Add `AND #status = :s AND priority >= :p`, define the three placeholders, and add `--no-scan-index-forward`." #status = :s AND priority >= :p`, define the three placeholders, and add `--no-scan-index-forward`.
scenarios:
  - name: listing the urgent open cases
    steps:
      - script: answer
        checks:
          - name: right-cases
            returns:
              rows: casesIn("t-north"; "metro") | map(select(.status == "OPEN" and .priority >= 80)) | mostUrgentFirst
              id: caseId
              order: priority
            advice: Return the whole OPEN cases with a priority of 80 or more, including 80. The highest priority comes first.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: Read only the cases that you return. Put both status and priority in the key condition.
equivalent:
  "script Query(byQueue) drop-upper-bound priority": No priority is above 100, so a range may end there or be left open.
wrong:
  skips-status: runs
  string-priority: runs
  lowest-first: right-cases
  over-eighty: right-cases
