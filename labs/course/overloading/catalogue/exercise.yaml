version: 1
world: lived-in.yaml
defs: |
  def listed: [answer("catalogue.yaml") | objects.paths | arrays[] | objects];
  def entries: items("Shop"; "GSI1");
hints:
  - Compare the types in the Scan with the types in the file. One type is no longer in the index, and one is new.
  - text: Look at a whole refund item to see which attributes form its keys. Check the order's sort key too.
    check: keys-match
  - A refund has `CUSTOMER#{customerId}` and `REFUND#{refundedAt}#{orderId}`. An order's sort key starts with `ORDER#`.
scenarios:
  - name: holding the catalogue against the index
    steps:
      - checks:
          - name: every-type-listed
            never: (entries | map(.type) | unique) - (listed | map(.type)) | .[] | "The index has items of type \(.), and the catalogue has no path for them"
            advice: Every type in the index needs a path. Add it under paths.
          - name: no-dead-paths
            never: (listed | map(.type)) - (entries | map(.type)) | .[] | "The catalogue lists the type \(tojson), and the index has no such item"
            advice: List only the types that are in the index. An item can be in the table and not in the index.
          - name: keys-match
            never: |
              first(listed[] as $path | entries[] | select(.type == $path.type) | del(.gsi1pk, .gsi1sk) as $fields | . as $item | ("gsi1pk", "gsi1sk") as $key
              | ($path[$key] | strings // "" | gsub("\\{(?<name>\\w+)\\}"; $fields[.name] // "{\(.name)}" | tostring)) as $made
              | select($made != $item[$key]) | "For \(.pk), your \($key) gives \($made | tojson), and the index has \($item[$key] | tojson)")
            advice: >-
              Write the fixed parts of a key exactly. Write each changing part as an attribute's name in braces, such as
              {country}. Put the whole key in quotes.
          - name: named
            never: |
              listed | (.[] | select(.type as $type | .name | tostring | ascii_downcase | contains($type | tostring) | not) | "The path for \(.type) is named \(.name | tojson)"),
                (group_by(.name)[] | select(length > 1) | "Two paths are named \(.[0].name | tojson)")
            advice: Each path needs its own name that contains its type, such as customersByCountry.
wrong:
  misses-refunds: every-type-listed
  lists-the-table: no-dead-paths
  half-a-key: keys-match
  numbered: named
  circular: keys-match
