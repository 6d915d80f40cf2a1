version: 1
world: ../four.yaml
defs: |
  def parts: [items("Orders")[] | select(.orderId == "o-100042")];
  # The parcel comes back to places where it has been.
  def place($n): ["VAN", "Door", "HUB", "VAN"][$n % 4] + "-\($r.orders[$n % 3].total)";
  def order: $r.orders[] | select(.orderId == "o-100042") | invoiced | del(.location);
figures: {cost: 'requests[-1].wcu'}
hints:
  - text: Any write to the `ORDER` item pays for all of it, five times. Another item can have the same `orderId`.
    check: write-budget
  - text: A new item with only the table's keys and `location` is small, and it is in none of the indexes.
    check: write-budget
  - Use `TRACKING` as the `part` in the key. An update creates the item if it does not exist.
scenarios:
  - name: recording the moves of the parcel
    steps:
      - &report
        script: answer
        env: '{LOCATION: place(calls | length)}'
        checks:
          - name: location-shown
            state:
              what: What the tracking page finds
              view: parts | sort_by(.part) | add | {location}
              value: '{location: place((calls | length) - 1)}'
            advice: Store $LOCATION in `location`, under the orderId o-100042, in an item whose `part` sorts after ORDER.
          - name: order-kept
            state: {what: The ORDER item, view: 'parts | map(select(.part == "ORDER"))[0]', value: order}
            advice: The order must stay whole. Do not change its item.
          - name: order-shown
            state: {what: What the tracking page finds, view: parts | sort_by(.part) | add, value: order | del(.part)}
            advice: >-
              The page takes every attribute from the later item, and not only `location`. Your item must not hide any
              other part of the order.
          - name: nothing-added
            never: |
              INDEX(order; .orderId) as $given | first(parts[]
              | ($given[.orderId | strings] | values | keys) as $had | (keys - $had - ["location"])[] as $extra
              | "\(.orderId) has gained the attribute \($extra)")
            advice: Change only what the task names, and keep the rest of the order as it is.
      - hold: [replicas]
      - *report
      - *report
      - *report
      # Enough reports for a counter in `part` to reach two digits.
      - &unchecked {script: answer, env: '{LOCATION: place(calls | length)}'}
      - *unchecked
      - *unchecked
      - *unchecked
      - *unchecked
      - *unchecked
      - *report
      - checks:
          - name: write-budget
            budget: {wcu: 1}
            advice: >-
              A write pays for the whole item, and for each index whose keys the item has. Write a small item that has no
              index keys.
wrong:
  copies-the-keys: write-budget
  replaces-the-order: order-kept
  sorts-too-early: location-shown
  hides-the-status: order-shown
