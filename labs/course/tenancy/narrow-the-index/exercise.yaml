version: 1
world: own-table.yaml
hints:
  - One secret is there because of the projection. Why is the other?
  - Key the table by `subjectId`, and give `taxId` an index of its own, which the partner may not read.
  - Make `subjectId` the table's HASH key, INCLUDE `city` in `byKind`, and add a KEYS_ONLY index keyed by `taxId`.
scenarios:
  - name: looking into the indexes
    steps:
      - checks:
          - name: nothing-confidential
            never: |
              [(items("Subjects"; "byKind")[] | keys[]), (tables[].Indexes[]? | select(.Name == "byKind").NonKey[]?)] | unique - ["subjectId", "name", "kind", "city"]
              | select(length > 0) | "The entries of byKind hold \(join(" and "))"
            advice: An entry holds the projected attributes, the index's keys and the table's keys. Which of those brings it in?
          - name: directory-complete
            state: {what: The index byKind, view: items("Subjects"; "byKind"), rows: 'subjects | map({subjectId, name, kind, city})', id: subjectId}
            advice: Does the table's key tell all subjects apart, and does byKind project each of the four attributes that is not a key?
          - name: index-keys-kept
            never: tables[].Indexes[]? | select(.Name == "byKind" and (.PartitionKey != ["kind"] or .SortKey != ["name"])) | "The keys of byKind have changed"
            advice: The partner lists one kind in name order. Put kind and name back.
          - name: index-global
            never: tables[].Indexes[]? | select(.Name == "byKind" and .Local) | "byKind has become a local index"
            advice: A Query of a local index can fetch any attribute from the table, projected or not. Keep byKind global.
          - name: staff-lookup
            never: |
              [tables[] | select(.Name == "Subjects")
               | (select(.PartitionKey == ["taxId"]) | itemCount("Subjects")),
                 (.Indexes[]? | select(.PartitionKey == ["taxId"]) | itemCount("Subjects"; .Name))]
              | if length == 0 then "Nothing has taxId as its partition key"
                elif max < itemCount("Subjects") then "The index on taxId holds only \(max) of the subjects" else empty end
            advice: Staff would have to scan. Add an index for them, whose keys every subject has.
wrong:
  key-still-there: nothing-confidential
  projects-all: nothing-confidential
  too-narrow: directory-complete
  no-lookup: staff-lookup
  local-index: index-global
  empty-lookup: staff-lookup
  name-as-key: directory-complete
