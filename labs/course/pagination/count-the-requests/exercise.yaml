version: 1
world: few.yaml
figures:
  read: requests | map(.read | tostring) | join(", ")
  returned: requests | map(.returned | tostring) | join(", ")
hints:
  - "`Limit` counts the items that are read, and not the items that match."
  - DynamoDB must read all the cases to know that the 19th is the last match.
  - Each request reads five of the 23 cases, or as many as are left.
predict:
  question: How many requests does the loop make?
  unit: requests
  measure: requests | length
  reference: 23 / 5 | ceil
  mistakes:
    - {value: 1, why: "Limit counts the items that are read. The first request stops after five cases, with one match."}
    - {value: 2, why: "The second page is empty. But it has a LastEvaluatedKey, so the loop continues."}
    - {value: 4, why: "The fourth request finds the last match. But three cases are not read yet, and they might match too."}
scenarios:
  - name: paging through coast
    steps:
      - script: walk.sh
