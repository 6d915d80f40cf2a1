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
openAt: '"GlobalSecondaryIndexes": ['
hints:
  - >-
    Find the attributes that both functions give exactly. Then find the one that only `dueBefore` gives exactly, and the one
    that is a range.
  - Split each joined key into its parts. List them in the same order in `AttributeDefinitions` and `KeySchema`.
  - >-
    Make `tenantId` and `officerId` HASH, and `status` then `dueAt` RANGE. `dueBefore` adds
    `{{js:AND #status = :status AND dueAt < :time|py:& Key("status").eq(status) & Key("dueAt").lt(time)}}`.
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
            advice: >-
              Return all the cases of this officer in this tenant. The other service changes tenantId and officerId, and
              never workPk.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: Read only the cases that you return. Both functions give the tenant and the officer, so put those first in the key.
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
            advice: >-
              Return the cases in this status that are due before the time, not at it, earliest first. The other service
              changes status and dueAt, and never workSk.
          - name: range-in-the-key
            budget: {readPerReturned: 1}
            advice: Read only the cases that you return. A range must come last, so status must come before dueAt in the key.
          - name: one-index
            never: '[tables[].Indexes[]?.Name] | select(length > 1) | "The table has the indexes \(join(", "))"'
            advice: >-
              The table may have only one index. A Query can leave out the last sort key attributes, so one index can serve
              both functions.
equivalent:
  "casesOf Query(byWork) drop-clause dueAt": One alternative lists every case by asking for those due before the year 9999.
  "casesOf Query(byWork) move-bound dueAt": One alternative lists every case by asking for those due before the year 9999.
wrong:
  date-first: range-in-the-key
  keeps-the-old: one-index
  half-glued: due-cases
