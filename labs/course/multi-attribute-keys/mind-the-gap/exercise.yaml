version: 1
world: ../queue.yaml
needs: [multi-attribute-keys]
hints:
  - text: The key condition must give the status, and it cannot use `IN`. But there are only three statuses.
    check: nothing-wasted
  - Send one Query for each status, with the range on `priority` in its key condition.
  - >-
    For each status, call `{{js:queryAll|py:query_all}}` with `AND #status = :status AND priority >= :least`. Then join
    the three lists, and sort the result.
scenarios:
  - name: listing urgent cases in every status
    steps:
      - call: urgent
        each: |
          ["t-north", "metro", 80], ["t-north", "metro", 100], ["t-north", "metro", 1],
          ["t-south", "metro", drawn("least"; [range(40; 70)])], ["t-south", "coast", 9], ["t-west", "metro", 1],
          ["T-East", "Far Coast", 50], ["T-East", "hills", 49], ["T-East", "hills", 51]
        args: .
        checks:
          - name: right-cases
            returns:
              rows: '. as [$tenant, $region, $least] | casesIn($tenant; $region) | map(select(.priority >= $least)) | mostUrgentFirst'
              id: caseId
              order: priority
            advice: >-
              Return the whole cases of all three statuses with a priority of least or more. Sort the joined list, highest
              priority first.
          - name: nothing-added
            never: |
              INDEX(items(tables[0].Name)[]; .caseId) as $given | first(calls("urgent")[].result | arrays[] | objects
              | ($given[.caseId | strings] | values | keys) as $had | (keys - $had)[] as $extra
              | "\(.caseId) has gained the attribute \($extra)")
            advice: Return each case as it is stored. Do not add attributes to it.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: Read only the cases that you return. A key condition that gives one status can also have a range on priority.
          - name: few-requests
            budget: {requests: 5}
            advice: Send at most 5 requests. One Query for each status is enough, if no Limit makes its pages small.
wrong:
  status-in: runs
  unmerged: right-cases
  whole-statuses: nothing-wasted
