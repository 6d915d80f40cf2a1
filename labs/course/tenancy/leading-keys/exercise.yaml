version: 1
world: two-tables.yaml
defs: |
  def newcomer: "t-\(drawn("tenant"; ["harbour", "mines", "rail", "water"]))";
hints:
  - Which action reads the table without naming any key? A condition on keys cannot hold it back.
  - List the five actions, and add the condition. Mind what follows the tenant in the pattern.
  - The pattern is `${aws:PrincipalTag/tenant}#*`.
scenarios:
  - name: requests from several tenants
    steps:
      - script: own.sh
        as: t-north
        env: '{TENANT: "t-north"}'
        checks:
          - name: own-keys-allowed
            policy: {file: policy.json, tags: '{tenant: "t-north"}', expect: allow}
            advice: Is the action listed, and does the pattern match the whole key? Only StringLike reads * as a wildcard.
          - name: other-tenant-denied
            policy: {file: policy.json, tags: '{tenant: "t-south"}', expect: deny}
            advice: The key is another tenant's. Does a condition compare dynamodb:LeadingKeys with the caller's tag?
          - name: longer-name-denied
            policy: {file: policy.json, tags: '{tenant: "north"}', expect: deny}
            advice: One tenant's id can be the end of another's. Does the pattern start with the tenant?
          - name: nothing-else
            policy: {file: policy.json, tags: '{tenant: "t-north"}', expect: allow, only: true}
            advice: Allow just the five actions, by name, on just this table. A list of what to deny always misses something.
      - script: own.sh
        as: t-north-east
        env: '{TENANT: "t-north-east"}'
        checks:
          - name: own-keys-allowed
            policy: {file: policy.json, tags: '{tenant: "t-north-east"}', expect: allow}
            advice: One policy must serve every tenant. Does it use the variable?
          - name: longer-name-denied
            policy: {file: policy.json, tags: '{tenant: "t-north"}', expect: deny}
            advice: One tenant's id is the start of another's. What marks the end of the id in a key?
      - script: own.sh
        as: a new tenant
        env: '{TENANT: newcomer}'
        checks:
          - name: own-keys-allowed
            policy: {file: policy.json, tags: '{tenant: newcomer}', expect: allow}
            advice: One policy must serve every tenant, also one that joins later. Does it use the variable?
          - name: other-tenant-denied
            policy: {file: policy.json, tags: '{tenant: "t-north"}', expect: deny}
            advice: The key is another tenant's. Does every pattern start with the caller's tag?
          - name: other-tenant-denied
            policy: {file: policy.json, tags: '{}', expect: deny}
            advice: This caller has no tag, so no key is its own. Does every statement that allows something test the keys?
      - script: mixed.sh
        as: t-north
        checks:
          - name: every-key-tested
            policy: &denied {file: policy.json, tags: '{tenant: "t-north"}', expect: deny}
            advice: One key of this batch does not start with the tenant and "#". Must any key match, or all of them?
      - script: scan.sh
        as: t-north
        checks:
          - name: no-scan
            policy: *denied
            advice: A Scan names no key, so ForAllValues has nothing to object to, and it returns every tenant's cases. Leave that action out.
      - script: other.sh
        as: t-north
        checks:
          - name: nothing-else
            policy: *denied
            advice: Allow just the five actions, on just this table.
      - script: index.sh
        as: t-north
        checks:
          - name: no-open-index
            policy: *denied
            advice: The index holds every tenant's cases too. Leave it out of this policy.
wrong:
  open-index: no-open-index
  no-delimiter: longer-name-denied
  every-action: no-scan
  any-value: every-key-tested
  equals: own-keys-allowed
  one-tenant: other-tenant-denied
  every-table: nothing-else
  deny-list: nothing-else
