version: 1
world: world.yaml
defs: |
  def home: $r.warehouses[0].country;
  def customers: ($r.customers[:12] | to_entries[] | .value + {country: $r.warehouses[.key % 3].country}),
    ($r.customers[45:][] | .country = home);
  # A name that repeats, a value that starts another, and an id that two types use.
  def awkward: ("TOY", "TOYBOX" | {type: "product", id: "sku-\(.)", name: "Spinning top", category: .}),
    {type: "product", id: "sku-twin", name: "Spinning top", category: "TOY"},
    {type: "customer", id: $r.warehouses[0].warehouseId, name: "Zoe Ward", country: home};
  def records: ($r.warehouses[] | {type: "warehouse", id: .warehouseId, name, country}),
    (customers | {type: "customer", id: .customerId, name, country}),
    ($r.products[:12][] | {type: "product", id: .sku, name, category}), awkward;
  def earlier: {type: "product", id: "sku-TOYBOX", name: "Old name", category: "TOY"};
hints:
  - A customer and a warehouse in one country have the same `gsi1pk`. What could tell them apart?
  - Put the type into the key, both where it is written and where it is read.
  - "Use `` `${type}#${value}` `` as the partition key."
scenarios:
  - name: saving three types, then listing each
    steps:
      - {call: save, each: 'earlier, records', args: '[.type, del(.type)]'}
      - settle: true
      - call: list
        each: |
          [records | [.type, .country // .category]] | unique | group_by(.[0])[][:3][],
          ["warehouse", home], ("TOY", "TOYBOX", home | ["product", .])
        args: .
        checks:
          - name: right-records
            returns:
              rows: '. as [$type, $value] | [records | select(.type == $type and (.country // .category) == $value) | del(.type)] | sort_by(.name)'
              id: id
              order: name
            advice: >-
              Two types can have the same value, and one value can be the start of another. Does each list have keys of its own,
              with the name deciding the order? Is `pk` made of just the type and the id?
          - name: nothing-wasted
            budget: {read: '. as [$type, $value] | [records | select(.type == $type and (.country // .category) == $value)] | length'}
            advice: A filter hides the other type, and you still pay to read it. Can the key keep the types apart?
wrong:
  filters: nothing-wasted
  sorted-by-id: right-records
  keyed-by-id-alone: right-records
