version: 1
story: cases
records: [subjects]
sizes: {explore: 150, small: 20, large: 20}
defs: |
  def subjects: $r.subjects | to_entries | map(.value + {city: ["Leeds", "Porto", "Graz"][.key % 3], bankAccount: "FAKE-BANK-\(.key)"})
    # Two subjects differ only in their ids and secrets.
    | .[3] += (.[0] | {name, kind});
tables:
  - create: answer
    items: subjects[]
