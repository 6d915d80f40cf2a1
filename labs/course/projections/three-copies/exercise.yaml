version: 1
world: world.yaml
defs: |
  def small: $r.incoming[0];
  def large: $r.incoming[1] + {invoice: ""} | .invoice = "x" * (9900 - bytes(.));
  def charged($n; $index): requests[$n].charges[] | select(.index == $index).wcu;
figures:
  size: bytes(small)
  smallKeys: charged(0; "keysOnly")
  smallSome: charged(0; "withTotal")
  smallAll: charged(0; "everything")
  largeKeys: charged(1; "keysOnly")
  largeSome: charged(1; "withTotal")
  largeAll: charged(1; "everything")
hints:
  - Estimate the size of each order's entry in each index.
  - DynamoDB rounds up each entry separately, to a whole KB.
  - Five of the six entries are under 1 KB.
predict:
  question: For which of the two orders does keysOnly cost fewer WCU than everything?
  measure: |
    [range(2) as $n | charged($n; "keysOnly") < charged($n; "everything")]
    | if all then "both" elif .[0] then "small" elif .[1] then "large" else "neither" end
  reference: '"large"'
  choices:
    - value: both
      text: Both orders
      why: A write is rounded up to a whole KB. So every entry of up to 1 KB costs the same.
    - value: large
      text: Only the large order
    - value: small
      text: Only the small order
      why: The whole small order fits in 1 KB. The large order does not.
    - value: neither
      text: Neither order
      why: An index write costs by the size of the entry, and not by the size of the item.
scenarios:
  - name: placing a small order and a large one
    steps:
      - {call: place, in: ../shop.mjs, each: "small, large"}
