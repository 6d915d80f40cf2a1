version: 1
world: ../imported.yaml
needs: [add-index]
defs: |
  def left: itemCount("Orders") - itemCount("Orders"; "byQueue");
figures: {orders: 'itemCount("Orders")', entries: 'itemCount("Orders"; "byQueue")'}
hints:
  - Think of a table with a billion items. It would be a problem if one bad item stopped the build.
  - DynamoDB never converts a value from one type to another.
  - During a build, an item with an invalid key is treated like an item with no key.
predict:
  question: What is the state of the index?
  measure: |
    if any(tables[].Indexes[]?; .Name == "byQueue" and .Status == "ACTIVE") | not then "failed"
    elif left == 0 then "all" elif left == 5 then "skipped" else "converted" end
  reference: '"skipped"'
  choices:
    - {value: failed, text: "The build has failed, and names the first bad order", why: An invalid key does not stop a build.}
    - {value: converted, text: "ACTIVE, with the numbers changed into strings", why: DynamoDB never converts a value's type.}
    - {value: skipped, text: "ACTIVE, without those five orders, and with no error"}
    - {value: all, text: "ACTIVE, with those five orders sorted first", why: An item needs a valid key to be in the index.}
scenarios:
  - name: building the index
    steps:
      - script: ../build.sh
      - wait: 10m
