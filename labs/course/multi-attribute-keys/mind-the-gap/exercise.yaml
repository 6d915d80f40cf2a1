version: 1
world: ../queue.yaml
needs: [multi-attribute-keys]
hints:
  - You cannot leave the status out, and a key condition has no `IN`. How many values could it have?
  - Send one Query for each status, with the range on `priority` in its key condition.
  - "Map the three statuses to Queries with `AND #status = :status AND priority >= :least`, await them with `Promise.all`, then join and sort."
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
            advice: Do you ask for all three statuses, return whole cases, and sort the joined list by priority?
          - name: nothing-added
            never: |
              INDEX(items(tables[0].Name)[]; .caseId) as $given | first(calls("urgent")[].result | arrays[] | objects
              | ($given[.caseId | strings] | values | keys) as $had | (keys - $had)[] as $extra
              | "\(.caseId) has gained the attribute \($extra)")
            advice: Return each item as it is stored. Does your code put a working value or a default on it?
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: The range on priority can go in the key condition once the status is fixed. Could you fix it once for each value?
          - name: few-requests
            budget: {requests: 5}
            advice: One Query for each status is enough, since priority can be a range. Does a Limit cut it into small pages?
wrong:
  status-in: runs
  unmerged: right-cases
  whole-statuses: nothing-wasted
