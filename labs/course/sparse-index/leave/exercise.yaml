version: 1
world: ../shop.yaml
explore: {lag: 2s}
hints:
  - Any value keeps the order in the index. What has no value?
  - The REMOVE clause takes attribute names, and needs no values.
  - Use `--update-expression 'REMOVE team, escalatedAt'`, and drop `--expression-attribute-values`.
scenarios:
  - name: resolving o-100007
    steps:
      - script: answer
        checks:
          - name: out-of-the-index
            state: {what: The index, view: members, rows: 'escalatedIds - ["o-100007"]'}
            advice: The entry stays for as long as the item has both keys, whatever their values. How do you take an attribute off?
          - name: order-kept
            state:
              what: Order o-100007
              view: stored("o-100007") | if . then .escalation //= order("o-100007").escalation end | anyTime
              value: order("o-100007") | anyTime
            advice: The order still has to be shipped. Change only the attributes that keep it in the index.
          - name: nothing-added
            never: |
              INDEX(order("o-100007") | withKeys; .orderId) as $given | first(stored("o-100007") | values
              | ($given[.orderId | strings] | values | keys) as $had | (keys - $had - ["updatedAt"])[] as $extra
              | "\(.orderId) has gained the attribute \($extra)")
            advice: Change only what the task names, and keep the rest of the order as it is.
          - name: others-kept
            never: changedBesides("o-100007")
            advice: Only one order has to change. Does every command name its key?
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
