version: 1
world: officers.yaml
needs: [multi-attribute-keys]
defs: |
  def changes: cases as $all | [
    [$all[0].caseId, "status", "CLOSED"], [$all[12].caseId, "officerId", "off-2"],
    [$all[24].caseId, "dueAt", "2029-01-01T00:00:00Z"], [$all[4].caseId, "status", "OPEN"],
    [$all[30].caseId, "dueAt", "1999-12-31T23:59:59Z"], [$all[42].caseId, "dueAt", "1999-12-31T23:59:59Z"],
    [$all[54].caseId, "dueAt", "3001-01-01T00:00:00Z"], [$all[2].caseId, "officerId", "off-70"],
    [$all[14].caseId, "officerId", "OFF-7"], [$all[10].caseId, "tenantId", "t-north-2"]];
  def afterwards: reduce changes[] as [$id, $name, $value] (INDEX(cases[]; .caseId); .[$id][$name] = $value) | [.[]];
  def officers: afterwards as $all
    | (["t-north", "off-7"], ["t-north", "off-2"], ["t-south", "off-7"], ["t-north", "OFF-7"], ["t-west", "off-7"]) as $key
    | {$key, cases: ($all | map(select([.tenantId, .officerId] == $key) | {caseId, status, dueAt}) | sort_by(.dueAt))};
hints:
  - Which attributes do both questions give exactly? Which does only one give, and which is a range?
  - Take each glued key apart, and list its parts in the same order, in both `AttributeDefinitions` and `KeySchema`.
  - "Make `tenantId` and `officerId` HASH, and `status` then `dueAt` RANGE. `dueBefore` adds `AND #status = :status AND dueAt < :time`."
scenarios:
  - name: reading after another service's changes
    steps:
      - {call: change, in: service.mjs, as: other team, each: 'changes[]', args: .}
      - call: casesOf
        each: officers
        args: .key
        checks:
          - name: officers-cases
            returns: {rows: .cases, id: caseId}
            advice: A reassignment changes only officerId, and tenants share officer ids. Is the index keyed by both of the real attributes?
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: Which attributes does every Query give? Put those first, then status, and the range last.
      - call: dueBefore
        each: |
          officers | (if .key == ["t-north", "off-7"] then "OPEN", "IN_REVIEW" else "CLOSED" end) as $status
          | (.cases | map(select(.status == $status))) as $listed
          | ("3001-01-01T00:00:01Z", "1999-12-31T23:59:59Z",
              ($listed[$listed | length / 3 | floor].dueAt // empty | ., (fromdate + 1 | todate))) as $time
          | {args: (.key + [$status, $time]), due: ($listed | map(select(.dueAt < $time)))}
        args: .args
        checks:
          - name: due-cases
            returns: {rows: .due, id: caseId, order: dueAt}
            advice: The other service changes status and dueAt, and never workSk. Does the index sort by the real attributes, and is the time itself left out?
          - name: range-in-the-key
            budget: {readPerReturned: 1}
            advice: A range ends the key condition. Does status come before dueAt in the sort key?
          - name: one-index
            never: '[tables[].Indexes[]?.Name] | select(length > 1) | "The table has the indexes \(join(", "))"'
            advice: Each index is written and stored again. A Query may leave off trailing sort attributes, so can one index serve both questions?
equivalent:
  "casesOf Query(byWork) drop-clause dueAt": One alternative lists every case by asking for those due before the year 9999.
  "casesOf Query(byWork) move-bound dueAt": One alternative lists every case by asking for those due before the year 9999.
wrong:
  date-first: range-in-the-key
  keeps-the-old: one-index
  half-glued: due-cases
