version: 1
world: ../shop.yaml
explore: {lag: 2s}
hints:
  - text: The order stays in the index while it has both keys, whatever their values are.
    check: out-of-the-index
  - text: "`REMOVE` takes attribute names. It needs no values."
    check: out-of-the-index
  - Use `--update-expression 'REMOVE team, escalatedAt'`, with no `--expression-attribute-values`.
scenarios:
  - name: resolving o-100007
    steps:
      - script: answer
        checks:
          - name: out-of-the-index
            state: {what: The index, view: members, rows: 'escalatedIds - ["o-100007"]'}
            advice: >-
              Order o-100007 must leave the index, and the other entries must stay. An item stays in the index while it
              has both keys, whatever their values are.
          - name: order-kept
            state:
              what: Order o-100007
              view: stored("o-100007") | if . then .escalation //= order("o-100007").escalation end | anyTime
              value: order("o-100007") | anyTime
            advice: The shop still needs the order. Remove only team, escalatedAt and escalation.
          - name: nothing-added
            never: |
              INDEX(order("o-100007") | withKeys; .orderId) as $given | first(stored("o-100007") | values
              | ($given[.orderId | strings] | values | keys) as $had | (keys - $had - ["updatedAt"])[] as $extra
              | "\(.orderId) has gained the attribute \($extra)")
            advice: Change only the attributes that the task names.
          - name: others-kept
            never: changedBesides("o-100007")
            advice: Change only order o-100007. Look at the --key of each command.
wrong:
  empty-string: out-of-the-index
  null-value: out-of-the-index
  deletes-order: order-kept
  removes-too-much: order-kept
equivalent:
  "script UpdateItem(Orders) lose-attribute *team*": Removing escalatedAt alone takes the order out of the index.
  "script UpdateItem(Orders) lose-attribute *escalatedAt*": Removing team alone takes the order out of the index.
  "script UpdateItem(Orders) lose-attribute *escalation*": The task lets the order keep its escalation.
  "script UpdateItem(Orders) drop-condition": The order always has a team, so the condition always holds.
