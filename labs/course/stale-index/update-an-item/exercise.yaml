version: 1
world: ../shop.yaml
explore: {lag: 2s}
defs: |
  # An answer may set updatedAt, but not lose it.
  def anyTime: if .updatedAt then .updatedAt = "a time" end;
  def stored: item("Orders"; {orderId: "o-100007"});
hints:
  - text: The lesson's command sets `note`. Yours has the same form, with another attribute and another value.
    check: order-updated
  - text: The update expression names the attribute. The value of `:w` goes in `--expression-attribute-values`.
    check: order-updated
  - "Use `'SET warehouseId = :w'`, and give `:w` the value `{\"S\": \"w-9\"}`."
scenarios:
  - name: moving o-100007 to another warehouse
    steps:
      - script: answer
        checks:
          - name: order-updated
            state: {what: Order o-100007, view: stored | anyTime, value: order("o-100007") | .warehouseId = "w-9" | anyTime}
            advice: Order o-100007 must have the warehouseId w-9, and keep all of its other attributes.
          - name: nothing-added
            never: (stored | keys) - (order("o-100007") | keys) | .[] | "o-100007 has gained the attribute \(.)"
            advice: Change only warehouseId.
          - name: others-kept
            never: |
              INDEX(items("Orders")[]; .orderId) as $now | INDEX($r.orders[]; .orderId) as $before
              | $before + $now | keys[] | select(. != "o-100007" and $now[.] != $before[.]) | "Order \(.) was changed too"
            advice: Change only order o-100007. Look at the --key of each command.
wrong:
  replaces: order-updated
  extra-attribute: nothing-added
  two-orders: others-kept
