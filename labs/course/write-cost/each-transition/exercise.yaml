version: 1
world: world.yaml
defs: |
  def names: ["pack", "escalate", "annotate", "ship", "reassign", "delete"];
  def onIndex($name): [requests[names | index($name)].charges[] | select(.index != "").wcu] | add // 0;
  def missed($name): misstated("forecast.yaml"; {($name): onIndex($name)}; "WCU")[];
figures:
  pack: onIndex("pack")
  escalate: onIndex("escalate")
  annotate: onIndex("annotate")
  ship: onIndex("ship")
  reassign: onIndex("reassign")
  delete: onIndex("delete")
hints:
  - For each write, think of the order's entry before it and after it.
  - If the entry stays the same, or is absent both times, nothing is written. An entry whose key changes is deleted and added again.
  - Two of the writes cost the index nothing. Three cost 1 WCU, and one costs 2.
scenarios:
  - name: making the six writes
    steps:
      - call: set
        in: writes.mjs
        each: '["status", "PACKED"], ["team", "SUPPORT"], ["note", "Called"], ["status", "SHIPPED"], ["team", "FRAUD"]'
        args: .
      - call: remove
        in: writes.mjs
        checks:
          - name: every-forecast
            never: missed(names[])
            advice: >-
              Count only the index. For each write, check whether there is an entry before and after it, whether the entry
              holds the changed attribute, and whether its key changes.
wrong:
  always-one: every-forecast
  move-is-one: every-forecast
  deletes-are-free: every-forecast
