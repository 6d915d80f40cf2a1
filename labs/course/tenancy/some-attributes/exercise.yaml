version: 1
world: subjects.yaml
hints:
  - Check the starter. Each failure shows a request with the values that the policy can test.
  - text: Add the ARN of `byKind` to `Resource`, and a second operator beside `ForAllValues:StringEquals`.
    check: no-whole-items-returned
  - Under `StringEqualsIfExists`, give `dynamodb:Select` the value `SPECIFIC_ATTRIBUTES`, and `dynamodb:ReturnValues` the three that do not start with ALL.
scenarios:
  - name: requests from the help desk
    steps:
      - script: work.sh
        checks:
          - name: work-allowed
            policy: &allowed {file: policy.json, expect: allow}
            advice: >-
              The help desk needs this request. The attributes must include the table's key. Each condition must also pass
              for a request that does not have its condition key.
      - script: directory.sh
        checks:
          - name: index-allowed
            policy: *allowed
            advice: Allow a Query of byKind. The table's ARN does not include its indexes, so Resource must also name the index.
      - checks:
          - name: nothing-else
            policy: {file: policy.json, expect: allow, only: true}
            advice: Allow only the three actions, on the table and on byKind. Other actions, such as PartiQL, can read the same items.
      - script: named.sh
        checks:
          - name: secret-not-named
            policy: &denied {file: policy.json, expect: deny}
            advice: Deny a request that names any other attribute. List only the allowed ones in dynamodb:Attributes, under ForAllValues.
      - script: whole.sh
        checks:
          - name: no-whole-items
            policy: *denied
            advice: Deny a read without a projection expression, because it returns every attribute. dynamodb:Select can test for this.
      - script: returned.sh
        checks:
          - name: no-whole-items-returned
            policy: *denied
            advice: Deny an update that returns the whole item, because that includes taxId. dynamodb:ReturnValues can test for this.
      - script: lookup.sh
        checks:
          - name: other-index-denied
            policy: *denied
            advice: Deny this index, because its key is the secret. Resource must match only the table and byKind.
      - script: replace.sh
        checks:
          - name: no-replacing
            policy: *denied
            advice: Allow only UpdateItem for writing. A put or a delete removes taxId without naming it.
wrong:
  table-arn-only: index-allowed
  no-select: no-whole-items
  no-return-values: no-whole-items-returned
  without-if-exists: work-allowed
  every-index: other-index-denied
  allows-put: no-replacing
  allows-partiql: nothing-else
