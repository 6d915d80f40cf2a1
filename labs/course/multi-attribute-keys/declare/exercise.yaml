version: 1
world: ../glued.yaml
needs: [add-index, multi-attribute-keys]
hints:
  - Each of the five attributes needs a definition, and a line in `KeySchema`. Check the type of `priority`.
  - text: The index sorts in the order of the `RANGE` lines.
    check: right-keys
  - Add `region` as a second `HASH`, then `priority` and `dueAt` as `RANGE` after `status`. Define `priority` as `N`.
scenarios:
  - name: adding the index
    steps:
      - script: answer
        checks:
          - name: nothing-rewritten
            budget: {wcu: 0}
            advice: Do not write any case. One update-table is enough, because the index uses the existing attributes.
      - wait: 1m
        checks:
          - name: right-keys
            never: |
              first(tables[].Indexes[]? | select(.Name == "byQueue")) // {}
              | if .Name == null then "There is no index called byQueue"
                elif (.PartitionKey | sort) != ["region", "tenantId"] then "The partition key of byQueue is \(.PartitionKey | join(", "))"
                elif .SortKey != ["status", "priority", "dueAt"] then "byQueue sorts by \(.SortKey // [] | if . == [] then "nothing" else join(", then ") end)"
                else empty end
            advice: byQueue needs tenantId and region as HASH. Then it needs status, priority and dueAt as RANGE, in that order.
          - name: every-case
            state: {what: The index, view: 'items("Cases"; "byQueue")', rows: '.cases | map({caseId})', id: caseId}
            advice: >-
              Every case must be in the index. A case is left out if an attribute does not have the declared type. priority
              is a number, and the others are strings.
          - name: whole-cases
            never: |
              tables[].Indexes[]? | select(.Name == "byQueue") | select(.Projection != "ALL")
              | "byQueue has the projection \(.Projection), and so holds only a part of each case"
            advice: The index must hold whole cases. Use the projection that copies every attribute.
          - name: old-index-kept
            never: select(any(tables[].Indexes[]?; .Name == "byGlued" and .Status == "ACTIVE") | not) | "The index byGlued is gone"
            advice: Keep byGlued, because its readers have not moved to the new index yet.
wrong:
  drops-the-old: old-index-kept
  string-priority: every-case
  date-first: right-keys
  all-hashed: runs
  keys-only: whole-cases
