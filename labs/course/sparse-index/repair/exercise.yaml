version: 1
world: polluted.yaml
figures:
  escalated: '[.orders[] | select(.escalation)] | length'
hints:
  - text: Some escalated orders are not in the index at all. You can find those only in the table.
    check: index-matches-state
  - Scan every page of the table. For each order, compare the keys that it has with the keys that it should have.
  - If the order has an `escalation`, SET both keys when either is wrong. If it has none, REMOVE the keys when they are there.
scenarios:
  - name: repairing the index
    steps:
      - call: repair
        checks:
          - name: index-matches-state
            state:
              what: The index
              view: items("Orders"; "escalated")
              rows: '[truth[] | select(.escalation) | {orderId, team: "SUPPORT", escalatedAt: .escalation.at}]'
              id: orderId
            advice: >-
              The index must hold exactly the escalated orders, with the right values in both keys. Some escalated orders
              have one key or none, so look at every order of the table.
          - name: orders-kept
            state: {what: The table, view: items("Orders"), rows: 'truth | map({escalation: null} + .)', id: orderId}
            advice: Only the index keys are wrong. Keep every order, with all of its other attributes.
          - name: only-keys-changed
            never: |
              (truth | INDEX(.orderId)) as $before | items("Orders")[] | .orderId as $id
              | (keys - ["team", "escalatedAt"]) as $has | ($before[$id] // {} | keys) as $had
              | (($has - $had)[] | "Order \($id) has gained \(.)"), (($had - $has)[] | "Order \($id) has lost \(.)")
            advice: The job may change only team and escalatedAt. It must not add or remove any other attribute.
          - name: right-ones-left-alone
            never: |
              def rightKeys: if .escalation then ["SUPPORT", .escalation.at] else [null, null] end;
              [polluted | select([.team, .escalatedAt] != rightKeys).orderId] as $wrong
              | [requests[] | select(.wcu > 0).input | tojson | scan("\\bo-[0-9]+")] - $wrong | unique[]
              | "Order \(.) was right already, and repair() sent a write for it"
            advice: >-
              You pay for a write even when it changes nothing, or its condition is false. Compare first, and skip the
              orders that are right.
wrong:
  index-only: index-matches-state
  first-page: every-page
  rewrites-all: right-ones-left-alone
  deletes-strays: orders-kept
  rewrites-escalated: right-ones-left-alone
  trusts-the-time: index-matches-state
equivalent:
  "repair UpdateItem(Orders) lose-attribute *team*": Removing escalatedAt alone takes a stray order out of the index.
  "repair UpdateItem(Orders) lose-attribute *escalatedAt*": Removing team alone takes a stray order out of the index.
