version: 1
world: overloaded.yaml
hints:
  - Think about what the item holds after the fourth update.
  - An index shows the item as it is now. It keeps no history.
  - Each update replaces the value before it, and the entry moves to the new value.
predict:
  question: How many of the four Queries find the order?
  measure: '[requests[] | select(.op == "Query" and .returned > 0)] | length'
  reference: "1"
  mistakes:
    - {value: 4, why: "That would need four entries. The item has only one value of lookup, so each update removed the old entry."}
    - {value: 0, why: "The item still has the last value of lookup. So it has one entry in the index."}
scenarios:
  - name: setting four values, then looking for each
    steps:
      - script: set-four.sh
      - settle: true
      - script: query-four.sh
