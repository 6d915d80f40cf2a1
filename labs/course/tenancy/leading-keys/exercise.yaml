version: 1
world: two-tables.yaml
defs: |
  def newcomer: "t-\(drawn("tenant"; ["harbour", "mines", "rail", "water"]))";
hints:
  - text: One action reads the table without naming any key. A condition on keys cannot stop it.
    check: no-scan
  - List the five actions, and add the condition. Think about what comes after the tenant in the pattern.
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
            advice: >-
              Allow all five actions on the caller's own keys. The pattern must match the whole key. Only StringLike treats
              * as any text.
          - name: other-tenant-denied
            policy: {file: policy.json, tags: '{tenant: "t-south"}', expect: deny}
            advice: Deny another tenant's keys. A condition must compare dynamodb:LeadingKeys with the caller's tag.
          - name: longer-name-denied
            policy: {file: policy.json, tags: '{tenant: "north"}', expect: deny}
            advice: One tenant's id can be the end of another's. The pattern must start with the tenant.
          - name: nothing-else
            policy: {file: policy.json, tags: '{tenant: "t-north"}', expect: allow, only: true}
            advice: Allow only the five actions, by name, and only on this table.
      - script: own.sh
        as: t-north-east
        env: '{TENANT: "t-north-east"}'
        checks:
          - name: own-keys-allowed
            policy: {file: policy.json, tags: '{tenant: "t-north-east"}', expect: allow}
            advice: One policy must work for every tenant. Use the variable for the tenant.
          - name: longer-name-denied
            policy: {file: policy.json, tags: '{tenant: "t-north"}', expect: deny}
            advice: One tenant's id can be the start of another's. In a key, "#" marks the end of the id.
      - script: own.sh
        as: a new tenant
        env: '{TENANT: newcomer}'
        checks:
          - name: own-keys-allowed
            policy: {file: policy.json, tags: '{tenant: newcomer}', expect: allow}
            advice: One policy must work for every tenant, also for a new one. Use the variable for the tenant.
          - name: other-tenant-denied
            policy: {file: policy.json, tags: '{tenant: "t-north"}', expect: deny}
            advice: Deny another tenant's keys. Every pattern must start with the caller's tag.
          - name: other-tenant-denied
            policy: {file: policy.json, tags: '{}', expect: deny}
            advice: This caller has no tag, so it owns no key. Every statement that allows something must test the keys.
      - script: mixed.sh
        as: t-north
        checks:
          - name: every-key-tested
            policy: &denied {file: policy.json, tags: '{tenant: "t-north"}', expect: deny}
            advice: One key in this batch does not start with the tenant and "#". Every key of a request must match.
      - script: scan.sh
        as: t-north
        checks:
          - name: no-scan
            policy: *denied
            advice: Do not allow Scan. It names no key, so ForAllValues is true, and it returns the cases of every tenant.
      - script: other.sh
        as: t-north
        checks:
          - name: nothing-else
            policy: *denied
            advice: Allow only the five actions, and only on this table.
      - script: index.sh
        as: t-north
        checks:
          - name: no-open-index
            policy: *denied
            advice: Leave the index out of this policy. It also holds the cases of every tenant.
wrong:
  open-index: no-open-index
  no-delimiter: longer-name-denied
  every-action: no-scan
  any-value: every-key-tested
  equals: own-keys-allowed
  one-tenant: other-tenant-denied
  every-table: nothing-else
  deny-list: nothing-else
