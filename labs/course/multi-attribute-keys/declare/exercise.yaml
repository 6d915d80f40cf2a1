version: 1
world: ../glued.yaml
needs: [add-index, multi-attribute-keys]
hints:
  - Each of the five attributes needs a definition and a line in `KeySchema`. What type is `priority`?
  - The order of the `RANGE` lines is the order of sorting.
  - Add `region` as a second `HASH`, then `priority` and `dueAt` as `RANGE` after `status`. Define `priority` as `N`.
scenarios:
  - name: adding the index
    steps:
      - script: answer
        checks:
          - name: nothing-rewritten
            budget: {wcu: 0}
            advice: The index can use the attributes as they are. One update-table is all that it takes.
      - wait: 1m
        checks:
          - name: right-keys
            never: |
              first(tables[].Indexes[]? | select(.Name == "byQueue")) // {}
              | if .Name == null then "There is no index called byQueue"
                elif (.PartitionKey | sort) != ["region", "tenantId"] then "The partition key of byQueue is \(.PartitionKey | join(", "))"
                elif .SortKey != ["status", "priority", "dueAt"] then "byQueue sorts by \(.SortKey // [] | if . == [] then "nothing" else join(", then ") end)"
                else empty end
            advice: It needs tenantId and region as HASH, and then status, priority and dueAt as RANGE, in that order.
          - name: every-case
            state: {what: The index, view: 'items("Cases"; "byQueue")', rows: '.cases | map({caseId})', id: caseId}
            advice: An existing item whose attribute has another type than the one defined is left out, with no error. Is priority defined as a number, and are the others strings?
          - name: whole-cases
            never: |
              tables[].Indexes[]? | select(.Name == "byQueue") | select(.Projection != "ALL")
              | "byQueue has the projection \(.Projection), and so holds only a part of each case"
            advice: A Query of a GSI returns only what the index holds. Which projection copies everything?
          - name: old-index-kept
            never: select(any(tables[].Indexes[]?; .Name == "byGlued" and .Status == "ACTIVE") | not) | "The index byGlued is gone"
            advice: Its readers have not moved to the new index yet. Only add an index here.
wrong:
  drops-the-old: old-index-kept
  string-priority: every-case
  date-first: right-keys
  all-hashed: runs
  keys-only: whole-cases
