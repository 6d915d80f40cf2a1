version: 1
world: world.yaml
hints:
  - A key attribute can be a string, a number or a binary value.
  - An item without the index's key attribute is left out of the index. But this item has the attribute.
  - DynamoDB checks the type of every index key when you write to the table.
predict:
  question: What happens to this write?
  measure: |
    if itemCount("Cases") == 0 then "refused" else {"0": "none", "1": "one", "3": "three"}[itemCount("Cases"; "bySubject") | tostring] end
  reference: '"refused"'
  choices:
    - {value: three, text: "The case is stored, with an index entry for each subject", why: "An item has at most one entry in an index, whatever its attributes are."}
    - {value: refused, text: "It is refused, and nothing is stored"}
    - {value: one, text: "The case is stored, with one index entry for the whole set", why: "A key must be one string, number or binary value. It cannot be a set."}
    - {value: none, text: "The case is stored, and left out of the index", why: "That happens when the key attribute is missing. Here the attribute exists, but has the wrong type."}
scenarios:
  - name: storing a set in an index key
    steps:
      - {call: openCase, in: open.mjs, mayThrow: true}
