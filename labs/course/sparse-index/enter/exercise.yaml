version: 1
world: ../shop.yaml
explore: {lag: 2s}
figures:
  orders: .orders | length
  escalated: escalatedIds | length
hints:
  - text: The order needs both key attributes of the index.
    check: in-the-index
  - text: The index's keys are `team` and `escalatedAt`. Set both in one update.
    check: in-the-index
  - Use `SET team = :t, escalatedAt = :at`, with both values of type S.
scenarios:
  - name: escalating o-100042
    steps:
      - script: answer
        checks:
          - name: in-the-index
            state:
              what: The index
              view: items("Orders"; "escalated")
              rows: '[{orderId: escalatedIds[]}, {orderId: "o-100042", team: "SUPPORT", escalatedAt: "2027-04-15T09:00:00Z"}]'
              id: orderId
            advice: >-
              The order needs both team and escalatedAt, with exactly the values in the task. An item that lacks one of
              them stays out of the index, with no error.
          - name: order-kept
            state:
              what: Order o-100042
              # The lesson's own command changes the note, so any note will do.
              view: stored("o-100042") | if .note then .note = order("o-100042").note end | anyTime
              value: order("o-100042") | anyTime
            advice: >-
              The order must keep its other attributes. update-item changes only the attributes that you name, but
              put-item replaces the whole item.
          - name: nothing-added
            never: |
              INDEX(order("o-100042"); .orderId) as $given | first(stored("o-100042") | values
              | ($given[.orderId | strings] | values | keys) as $had | (keys - $had - ["team", "escalatedAt", "escalation", "note", "updatedAt"])[] as $extra
              | "\(.orderId) has gained the attribute \($extra)")
            advice: Change only the attributes that the task names.
          - name: others-kept
            never: changedBesides("o-100042")
            advice: Change only order o-100042. Look at the --key of each command.
wrong:
  one-key: in-the-index
  overwrites: order-kept
equivalent:
  "script GetItem(Orders) eventual-read": Nothing else changes the order, so no read of it is stale.
