version: 1
world: own-table.yaml
openAt: '"ProjectionType": "'
hints:
  - text: One secret is in the index because of the projection. The other is there because it is the table's key.
    check: nothing-confidential
  - Make `subjectId` the table's key. Give `taxId` its own index, which the partner may not read.
  - Make `subjectId` the table's HASH key, INCLUDE `city` in `byKind`, and add a KEYS_ONLY index keyed by `taxId`.
scenarios:
  - name: looking into the indexes
    steps:
      - checks:
          - name: nothing-confidential
            never: |
              [(items("Subjects"; "byKind")[] | keys[]), (tables[].Indexes[]? | select(.Name == "byKind").NonKey[]?)] | unique - ["subjectId", "name", "kind", "city"]
              | select(length > 0) | "The entries of byKind hold \(join(" and "))"
            advice: >-
              byKind may hold only subjectId, name, kind and city. An entry holds the projected attributes, the index's keys
              and the table's keys.
          - name: directory-complete
            state: {what: The index byKind, view: items("Subjects"; "byKind"), rows: 'subjects | map({subjectId, name, kind, city})', id: subjectId}
            advice: >-
              byKind must hold all four attributes of every subject. The table's key must be unique, and attributes that are
              not keys must be projected.
          - name: index-keys-kept
            never: tables[].Indexes[]? | select(.Name == "byKind" and (.PartitionKey != ["kind"] or .SortKey != ["name"])) | "The keys of byKind have changed"
            advice: Keep kind and name as the keys of byKind. The partner lists one kind in name order.
          - name: index-global
            never: tables[].Indexes[]? | select(.Name == "byKind" and .Local) | "byKind has become a local index"
            advice: Keep byKind as a GSI. A Query of an LSI can fetch any attribute from the table.
          - name: staff-lookup
            never: |
              [tables[] | select(.Name == "Subjects")
               | (select(.PartitionKey == ["taxId"]) | itemCount("Subjects")),
                 (.Indexes[]? | select(.PartitionKey == ["taxId"]) | itemCount("Subjects"; .Name))]
              | if length == 0 then "Nothing has taxId as its partition key"
                elif max < itemCount("Subjects") then "The index on taxId holds only \(max) of the subjects" else empty end
            advice: >-
              Staff must find every subject by taxId without a Scan. They need taxId as a partition key, and every subject
              must be in that table or index.
wrong:
  key-still-there: nothing-confidential
  projects-all: nothing-confidential
  too-narrow: directory-complete
  no-lookup: staff-lookup
  local-index: index-global
  empty-lookup: staff-lookup
  name-as-key: directory-complete
