version: 1
world: ../shop.yaml
explore: {lag: 2s}
figures:
  orders: .orders | length
  escalated: escalatedIds | length
hints:
  - Which two attributes are the index's keys?
  - One SET can assign several attributes, with commas between them.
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
            advice: An item that lacks either key is left out, with no error. Does the order have both team and escalatedAt, with exactly the values in the task?
          - name: order-kept
            state:
              what: Order o-100042
              # The lesson's own command changes the note, so any note will do.
              view: stored("o-100042") | if .note then .note = order("o-100042").note end | anyTime
              value: order("o-100042") | anyTime
            advice: PutItem replaces the whole item. Which operation changes only the attributes that you name?
          - name: nothing-added
            never: |
              INDEX(order("o-100042"); .orderId) as $given | first(stored("o-100042") | values
              | ($given[.orderId | strings] | values | keys) as $had | (keys - $had - ["team", "escalatedAt", "escalation", "note", "updatedAt"])[] as $extra
              | "\(.orderId) has gained the attribute \($extra)")
            advice: Change only what the task names, and keep the rest of the order as it is.
          - name: others-kept
            never: changedBesides("o-100042")
            advice: Only one order has to change. Does every command name its key?
wrong:
  one-key: in-the-index
  overwrites: order-kept
equivalent:
  "script GetItem(Orders) eventual-read": Nothing else changes the order, so no read of it is stale.
