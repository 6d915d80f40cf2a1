version: 1
world: ../queue.yaml
needs: [multi-attribute-keys]
hints:
  - To reach `priority`, which sort attribute must you fix first?
  - Add an equality on `#status` and a range on `priority`, whose value has the type `N`. Then think about direction.
  - Append `AND #status = :s AND priority >= :p`, define the three placeholders, and add `--no-scan-index-forward`.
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
            advice: Does the key condition fix the status and then bound the priority, with 80 included? And does the Query read from the high end?
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: Both status and priority are in the index's key. Can the key condition do all of the choosing?
equivalent:
  "script Query(byQueue) drop-upper-bound priority": No priority is above 100, so a range may end there or be left open.
wrong:
  skips-status: runs
  string-priority: runs
  lowest-first: right-cases
  over-eighty: right-cases
