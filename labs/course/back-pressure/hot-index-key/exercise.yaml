version: 1
world: world.yaml
defs: |
  def newOrder:
    {orderId: "o-\(2000000 + $n)", customerId, total, placedAt: clock}
    + (if $n % 10 == 0 then {coupon: "SPRING-\(.total % 4)"} else {} end)
    + (if $n % 7 > 2 then {courier: "van-\(.total % 9)"} else {} end);
  def extras: {note: "Zoë's \"gift\" #1 \\ ", memo: "", discount: 0, insured: false, tags: [], parcel: {kg: 0.25, marks: ["A", "A"]}};
  def unusual:
    {"1": {coupon: "NONE-LEFT"}, "2": extras, "3": {coupon: "staff10", courier: "Van 7"}, "4": {coupon: " Été 10% #1"},
      "5": {coupon: "0", total: 0}, "6": {courier: "UNASSIGNED-2"}, "7": {coupon: "none"}, "8": {coupon: "WELCOME"}}["\($n)"];
  def saved: calls("saveOrder") | map(.args[0]);
explore:
  steps:
    - {call: saveOrder, in: starter/answer.mjs, as: checkout, each: '.incoming[]', args: '[newOrder]', load: [{rate: 1400, for: 1400ms}]}
hints:
  - text: Two keys are much busier than the others. Find the one that needs over 1,000 WCU a second, and check who reads it.
    check: headroom
  - text: Nobody asks for the orders that used no coupon. So they need no entry in that index.
    check: headroom
  - If the order has no coupon, leave `coupon` out of the item. Keep `UNASSIGNED`, because it has a reader and is within the limit.
scenarios:
  - name: the three readers
    steps:
      - call: saveOrder
        each: '.incoming[:21][]'
        args: '[{note, lines} + newOrder + unusual]'
        checks:
          - name: orders-kept
            state: {what: Orders, view: 'items("Orders")', rows: saved, id: orderId}
            advice: Store each order whole, as it was given.
          - name: couriers-served
            state: {what: byCourier, view: 'items("Orders"; "byCourier")', rows: 'saved | map({orderId, courier: (.courier // "UNASSIGNED")})', id: orderId}
            advice: byCourier must list every order under its courier, or under UNASSIGNED if it has none.
          - name: coupons-served
            state:
              what: byCoupon
              view: '[saved[].coupon] as $real | items("Orders"; "byCoupon") | map(select(.coupon | IN($real[])))'
              rows: 'saved | map(select(.coupon) | {orderId, coupon})'
              id: orderId
            advice: byCoupon must list each order that used a coupon under exactly that coupon.
  - name: 1,400 orders a second
    steps:
      - call: saveOrder
        each: '.incoming[]'
        args: '[newOrder]'
        load: [{rate: 1400, for: 1400ms}]
        checks:
          - name: headroom
            headroom: {peak: 0.7}
            advice: >-
              No key may need more than 700 WCU a second. Find the value that most orders share, and check whether any
              reader needs it.
          - name: every-order-stored
            never: |
              ("byCustomer", "byCourier") as $index | itemCount("Orders"; $index)
              | select(. != 1960) | "\($index) has \(figure(.)) of the 1,960 orders"
            advice: >-
              Every order must be stored, and must be in byCustomer and byCourier. A throttled write that is not repeated
              loses the order.
wrong:
  key-per-day: headroom
  sleeps: headroom
  drops-both: couriers-served
  no-coupons: coupons-served
