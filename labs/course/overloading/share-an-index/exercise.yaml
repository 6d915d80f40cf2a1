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
  def marks: "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
  # These differ only at the end, and run against the order of their ids. With six, a tie is unlikely to fall in order by luck.
  def longNames: "Top " * 30 + ("F", "D", "E", "B", "C", "A");
  # Names, ids and values that differ only in case, in punctuation or at their ends.
  def lookalikes: (["Top 2", "Top", "Top!", "Top 10", "top", "Été", "Zebra", "Top#1", longNames]
      | to_entries[] | {type: "product", id: "top#\(.key)", name: .value, category: "TOY", offer: "Two for one"}),
    ("toy", "TOY#BOX", "TOY BOX", "Bob's \"toys\"" | {type: "product", id: "sku-\(.)", name: "Kite", category: ., colour: "red", note: ""}),
    (marks, marks[:-1] | {type: "product", id: ., name: ., category: marks}), {type: "product", id: "sku-!", name: "Kite", category: "!"};
  def records: ($r.warehouses[] | {type: "warehouse", id: .warehouseId, name, country}),
    (customers | {type: "customer", id: .customerId, name, country}),
    ($r.products[:12][] | {type: "product", id: .sku, name, category}), awkward, lookalikes;
  # Older versions of records. One is saved as it will be, then changed, and so must change back.
  # One will only lose an attribute, and one will only gain one.
  def earlier: {type: "product", id: "sku-TOYBOX", name: "Old name", category: "TOY"},
    {type: "product", id: "sku-TOY", name: "A top", category: "TOY"},
    {type: "product", id: "sku-toy", name: "Kite", category: "toy", colour: "blue", note: "", offer: "Half price"},
    (lookalikes | (select(.id == "sku-TOY#BOX") | .offer = "Half price"), (select(.id == "top#0") | del(.offer))),
    ({type: "product", id: "sku-twin", name: "Spinning top", category: "TOY"} | ., .category = "TOYBOX");
hints:
  - A customer and a warehouse in one country have the same `gsi1pk`. The key needs something that separates them.
  - Put the type into the key, in both `save` and `list`.
  - >-
    Use {{js:`` `${type}#${value}` ``|py:`f"{type}#{value}"`}} as the partition key.
scenarios:
  - name: saving three types, then listing each
    steps:
      - {call: save, each: 'first(records), (awkward | select(.id == "sku-twin"))', args: &saved '[.type, del(.type)]'}
      - hold: [replicas]
      - {call: save, each: 'earlier, [records][1:][]', args: *saved}
      - settle: true
      - call: list
        each: |
          [records | [.type, .country // .category]] | unique | group_by(.[0])[][:3][],
          ["warehouse", home], ("TOY", "TOYBOX", "toy", "TOY#BOX", "Bob's \"toys\"", marks, "!", home | ["product", .])
        args: .
        checks:
          - name: right-records
            returns:
              rows: '. as [$type, $value] | [records | select(.type == $type and (.country // .category) == $value) | del(.type)] | sort_by(.name)'
              id: id
              order: name
            advice: >-
              Return only the records of this type and value, sorted by name only. Two types can have the same value, and
              one value can be the start of another. A record is identified by its type and id.
          - name: replaced-whole
            never: |
              first(calls("list")[].result | arrays[] | objects | select(IN(.id; "sku-toy", "sku-TOY#BOX") and has("offer")))
              | "\(.id) was saved again without its offer, and is still listed with it"
            advice: Saving a record again must replace all of it. A put does that. An update keeps the attributes that it does not name.
          - name: nothing-added
            never: |
              INDEX(records; .id) as $given | first(calls("list")[].result | arrays[] | objects
              | ($given[.id | strings] | values | keys) as $had | (keys - $had - ["pk", "gsi1pk", "gsi1sk"])[] as $extra
              | "\(.id) has gained the attribute \($extra)")
            advice: Return each record as it was saved. You may add only its keys and its type.
          - name: nothing-wasted
            budget: {read: '. as [$type, $value] | [records | select(.type == $type and (.country // .category) == $value)] | length'}
            advice: >-
              Read only the records that you return. The key must separate the types, because you pay for the items that a
              filter drops.
wrong:
  filters: nothing-wasted
  sorted-by-id: right-records
  keyed-by-id-alone: right-records
  merges: replaced-whole
