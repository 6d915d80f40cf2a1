version: 1
world: ../../world.yaml
hints: [A nudge., A push., Nearly the answer.]
predict:
  question: How many items will it read?
  unit: items
  measure: requests | map(.read) | add
  reference: books | length
  mistakes:
    - {value: "1", why: A filter runs after the read.}
    - {value: "0", why: A scan reads every item.}
scenarios:
  - name: scan
    steps:
      - script: scan.sh
