version: 1
world: world.yaml
needs: [transactions]
defs: |
  # Only the large dataset gives the scorecard its figures, so the small ones get short samples and lists.
  def many($large; $small): if ($r.orders | length) > 100 then $large else $small end;
  def order($id): first($r.orders[] | select(.orderId == $id)) | whole;
  def large: select(many(true; false));
  def awkward: " Zoë's \"Yard\" #2\\B\n";
  def oddities: [{paymentRef: "Pay #7/é ", total: 0, note: "", address: awkward}, {total: 1234567.89, lines: []}];
  def fresh($i): $r.incoming[$i] + oddities[$i] | whole;
  # Ids whose order by bytes is not that of a dictionary.
  def mixedCase: . as $i | fresh($i) | if $i % 2 == 1 then .orderId |= ascii_upcase end;
  # Times for the first few of a run of orders: far apart, and a few milliseconds apart.
  def oddTime:
    ["2099-01-01T00:00:00Z", "1999-12-31T23:59:59Z", "2027-04-15T08:00:00.\("090", "100", "009", "900")Z"][.] | {placedAt: values} // {};
  def rival($i): fresh($i + 1) + (fresh($i) | {paymentRef});
  def impostor($i): fresh($i + 2) + {orderId: $r.incoming[$i].orderId};
  # Any twenty calls in a row, from a multiple of 20, fill each slot once. The turn keeps slots out of step with shards.
  def slot: (. + (. / 20 | floor)) % 20;
  def warehouse: slot | if . < 6 then "w-1" else "w-\(2 + . % 5)" end;
  # The sale: an order every millisecond, with the task's skew. The other customers differ, so c-7's share is measured exactly.
  def sale($i; $turn):
    fresh($i % 200) + (random * 9e11 + 1e11 | floor | {orderId: "o-\(.)", paymentRef: "pay-\(.)"}) + {
      customerId: (if $turn | slot % 10 == 0 then "c-7" else "c-\(1000 + $i)" end), warehouseId: ($turn | warehouse),
      placedAt: "2027-04-15T09:00:00.\(1000 + $i | tostring | .[1:])Z"};
  def typical($count):
    ($r.orders | map(select(.customerId == "c-7"))) as $bulk | ($r.orders | map(select(.customerId != "c-7"))) as $rest
    | range($count) | if . % 10 == 0 then $bulk[. / 10] else $rest[.] end;
  def flow: ["PENDING", "PAID", "PACKED", "SHIPPED", "DELIVERED"];
  def statuses: flow + ["CANCELLED"];
  def next: flow[(. as $status | flow | index($status)) + 1];
  # The moves that take one order through these statuses.
  def tour($id; $statuses): range(1; $statuses | length) | [$id, $statuses[. - 1], $statuses[.]];
  def listed: {orderId, placedAt, status, total};
  def accepted($function): calls($function)[] | select(.step != "refused").args;
  # Every order as it should be now, oldest first.
  def book:
    ([accepted("setStatus") | {(.[0]): .[2]}] | add // {}) as $moved
    | [$r.orders[], ([accepted("createOrder")[0]] | unique_by(.orderId))[] | if $moved[.orderId] then .status = $moved[.orderId] end]
    | sort_by(.placedAt);
  def ofCustomer($id): map(select(.customerId == $id) | listed);
  def history($id; $limit): {args: [$id, $limit], want: ofCustomer($id) | reverse};
  def inStatus($status; $limit): {args: [$status, $limit], want: map(select(.status == $status) | listed) | reverse};
  def waitingAt($id; $limit):
    {args: [$id, $limit], want: map(select(.warehouseId == $id and (.status == "PAID" or .status == "PACKED")) | listed)};
  def between($id; $first; $last):
    {args: [$id, $first, $last], want: ofCustomer($id) | map(select(.placedAt[:10] | . >= $first and . <= $last))};
  def escalated($limit):
    [($r.orders[] | select(.escalation) | {(.orderId): .escalation.priority}), (calls("escalate")[].args | {(.[0]): .[1]})]
    | add | to_entries | {args: [$limit], want: map(select(.value) | {orderId: .key, priority: .value}) | sort_by(-.priority)};
  # Two of any nine rows share a shard, if there are up to eight shards. Each pair in turn is the whole of a list.
  def pair($turn): [nth($turn; range(9) as $a | range($a) | [., $a])[] | $r.incoming[20 + .].orderId];
  def pairMoves($in; $out):
    (calls("pair") | length) as $turn | pair($turn) as $now | (if $turn > 0 then pair($turn - 1) else [] end) as $before
    | select($now != []) | [($before - $now)[] | [., $in, $out]][], [($now - $before)[] | [., $out, $in]][];
  def results($name): [calls($name)[] | select(.crashed | not).result];
hints:
  - >-
    Go through the list in order. First mark the patterns that need a strongly consistent read or a condition. Those need a
    table's own key. Each other list needs a partition key for the value that is given, and a sort key for its order.
  - >-
    Give each payment reference its own item, and write it in the transaction that creates the order. Spread each status
    over shards. Put only waiting orders in the warehouse index. Keep `paperwork` out of every index.
  - >-
    One design has three items: a small one for what changes (`ORDER#id`, `HEAD`), a large one for the rest, and
    `PAYMENT#ref`. Index the small one by `CUSTOMER#id`, by `STATUS#status#shard` (8 shards) and by warehouse. Sort each
    index by `placedAt#orderId`, and use that value as the cursor. Ask each shard for the keys below the cursor, merge the
    results, and keep `limit` rows.
scorecard:
  stored: 200000000
  peak: 0.7
  dollars: 4500
  patterns:
    - {name: createOrder, title: Create an order once, freshness: strong, cardinality: one order for each payment reference, rate: 20, peakRate: 2000}
    - {name: getOrder, title: Get an order, freshness: strong, cardinality: one, rate: 300, peakRate: 3000}
    - {name: orderByPayment, title: Find an order by payment reference, freshness: strong, cardinality: one, rate: 20, peakRate: 2000}
    - {name: setStatus, title: Change an order's status, freshness: strong, cardinality: one, rate: 80, peakRate: 800}
    - {name: setLocation, title: Record a parcel's location, freshness: strong, cardinality: one, rate: 150, peakRate: 600}
    - {name: customerOrders, title: "A customer's orders", order: newest first, pageSize: 10, freshness: eventual, cardinality: up to a tenth of all orders, rate: 100, peakRate: 1000}
    - {name: ordersBetween, title: "A customer's orders by date", order: oldest first, freshness: eventual, cardinality: tens, rate: 10, peakRate: 50}
    - {name: ordersByStatus, title: Orders in a status, order: newest first, pageSize: 20, freshness: eventual, cardinality: up to most orders, rate: 5, peakRate: 50}
    - {name: toShip, title: What a warehouse must still ship, order: oldest first, pageSize: 10, freshness: eventual, cardinality: thousands, rate: 20, peakRate: 200}
    - {name: escalate, title: Escalate or resolve an order, freshness: strong, cardinality: one, rate: 1, peakRate: 20}
    - {name: escalations, title: The most urgent orders, order: highest priority first, pageSize: 10, freshness: eventual, cardinality: one order in 50, rate: 5, peakRate: 50}
# Where `schedules` is set, it is enough to kill each call once, after its first or second write.
scenarios:
  - name: taking orders in the sale
    pattern: createOrder
    steps:
      - call: createOrder
        each: range(many(400; 3)) | sale(.; .)
        sample: true
        checks:
          - &creates
            name: creates
            returns: {value: '"created"'}
            advice: >-
              This order and its payment reference are both new, so return "created". An earlier call must not have left
              anything under their keys.
          - &by-key
            name: read-budget
            budget: {read: 10}
            advice: Read at most 10 items. This call knows the exact id, so an item can have that id as its key.
      - call: createOrder
        each: |
          large | [fresh(0), "created"], [fresh(0), "exists"], [rival(0), "duplicate-ref"], [rival(0), "duplicate-ref"],
          [impostor(0), "exists"], [fresh(1), "created"], [fresh(2), "created"],
          (["pay #7/é ", "Pay #7/é", "Pay #7", fresh(0).orderId] | to_entries[] | [fresh(3 + .key) + {paymentRef: .value}, "created"])
        args: .[:1]
        checks:
          - name: right-reply
            returns: {value: '.[1]'}
            advice: >-
              Only a stored order uses an id or a reference. Store a reference exactly as it was given, and keep references
              separate from ids.
      - {call: createOrder, args: '[fresh(9)]', outage: true}
  - name: sending an order twice
    pattern: createOrder
    steps:
      - hold: [indexes, replicas]
      - race: [{call: createOrder, args: '[fresh(0)]'}, {call: createOrder, args: '[fresh(0)]'}]
        checks:
          - name: idempotent
            never: results("createOrder") | select(sort != ["created", "exists"]) | "Two copies of a new order got the results \(tojson)"
            advice: One call must return "created", and the other "exists". The write itself must test whether the order exists.
      - call: createOrder
        each: order("o-100042"), impostor(0), fresh(0) + (order("o-100042") | {paymentRef})
        checks:
          - name: idempotent
            returns: {value: '"exists"'}
            advice: Return "exists" for a known `orderId`, whatever the rest of the order is.
  - name: racing for a payment reference
    pattern: createOrder
    steps:
      - hold: [indexes, replicas]
      - race: [{call: createOrder, args: '[fresh(0)]'}, {call: createOrder, args: '[rival(0)]'}]
        checks:
          - name: unique-reference
            never: |
              results("createOrder") | select(sort != ["created", "duplicate-ref"])
              | "Two orders with one payment reference got the results \(tojson)"
            advice: Only one order may get a payment reference. An index or a read cannot ensure that. It needs a conditional write.
  - name: racing for an order id
    pattern: createOrder
    steps:
      - race: [{call: createOrder, args: '[fresh(0)]'}, {call: createOrder, args: '[impostor(0)]'}]
        checks:
          - name: idempotent
            never: results("createOrder") | select(sort != ["created", "exists"]) | "Two orders with one id got the results \(tojson)"
            advice: Only one of the two orders may be created. The write itself must test whether the id exists.

  - name: getting orders
    pattern: getOrder
    steps:
      - call: getOrder
        each: typical(many(20; 3)) | whole
        args: '[.orderId]'
        sample: true
        checks:
          - &whole-order
            name: whole-order
            returns: {value: .}
            advice: Return every field as it was last written. The read must not be stale.
          - *by-key
      - {call: getOrder, args: '["o-100042"]', blackout: true}
  - name: getting an order that is just made, or was refused
    pattern: getOrder
    steps:
      - hold: [indexes, replicas]
      - {call: createOrder, args: '[fresh(0)]', crash: retry}
      - {call: createOrder, each: 'rival(0), impostor(0)'}
      - {call: getOrder, each: fresh(0), args: '[.orderId]', checks: [*whole-order]}
      - call: getOrder
        each: rival(0).orderId, "o-10004", order("o-100042").paymentRef
        checks:
          - &absent
            name: refused-order-is-absent
            returns: {value: "null"}
            advice: >-
              Return {{js:null|py:None}} for an unknown or refused order, and store no part of it. An update without a condition creates a
              missing item.
      - {call: createOrder, args: '[fresh(1)]', checks: [*creates]}

  - name: matching payments
    pattern: orderByPayment
    steps:
      - call: orderByPayment
        each: typical(many(20; 3))
        args: '[.paymentRef]'
        sample: true
        checks:
          - &right-payment
            name: right-payment
            returns: {value: .orderId}
            advice: >-
              Return the id of the order that has this reference, even if it was created a moment ago. A refused order has
              no reference. The read must not be stale.
          - *by-key
      - {call: orderByPayment, args: '[.orders[0].paymentRef]', blackout: true}
  - name: matching a payment that has just come
    pattern: orderByPayment
    steps:
      - hold: [indexes, replicas]
      - {call: createOrder, args: '[fresh(0)]', crash: retry}
      - {call: createOrder, each: 'rival(0), impostor(0)'}
      - call: orderByPayment
        each: 'fresh(0), (impostor(0) | {paymentRef}), {paymentRef: ("Pay #7", "o-100042")}'
        args: '[.paymentRef]'
        checks: [*right-payment]

  - name: moving the sale's orders on
    pattern: setStatus
    steps:
      - {call: createOrder, each: 'range(many(240; 4)) | sale(.; . / 4 | floor) + {status: flow[. % 4]}'}
      - call: setStatus
        each: accepted("createOrder")[0] | [.orderId, .status, (.status | next)]
        args: .
        sample: true
        checks:
          - &moves
            name: moves
            returns: {value: "true"}
            advice: >-
              The order had the status `{{js:from|py:old}}`, perhaps since only a moment ago. So change the status, and
              return {{js:true|py:True}}.
          - *by-key
      - call: getOrder
        each: limit(4; accepted("createOrder")[0]) | .status |= next
        args: '[.orderId]'
        checks:
          - &move-is-kept
            name: move-is-kept
            returns: {value: .}
            advice: >-
              A change that returned {{js:true|py:True}} must be stored, and the rest of the order must stay. A refused call
              must change nothing.
      - call: setStatus
        each: |
          large | tour("o-100042"; ["PAID", "PAID", "DELIVERED", "PAID", "DELIVERED", "CANCELLED", "PENDING", "CANCELLED"]) + [true],
          ["o-100042", "PAID", "PAID", false], ["o-100042", "PENDING", "CANCELLED", false], ["o-10004", "PAID", "PAID", false]
        args: .[:3]
        checks:
          - name: any-move
            returns: {value: '.[3]'}
            advice: >-
              Only the stored status decides the result. That is also true when `{{js:from|py:old}}` equals
              `{{js:to|py:new}}`, or when the order goes back to an earlier status.
      - call: createOrder
        each: large | fresh(0) + (order("o-100042") | {paymentRef})
        checks:
          - name: unique-reference
            returns: {value: '"duplicate-ref"'}
            advice: An order keeps its payment reference in every status.
  - name: moving a new order, rightly and wrongly
    pattern: setStatus
    steps:
      - hold: [indexes, replicas]
      - {call: createOrder, args: '[fresh(0)]'}
      - {call: setStatus, each: '["PENDING", "PAID"], ["PAID", "PACKED"]', args: '[fresh(0).orderId] + .', checks: [*moves]}
      - call: setStatus
        each: '[fresh(0).orderId, "PAID", "PACKED"], [fresh(0).orderId, "SHIPPED", "DELIVERED"], [fresh(1).orderId, "PENDING", "PAID"]'
        args: .
        checks:
          - name: one-move-wins
            returns: {value: "false"}
            advice: >-
              The order is unknown, or its status is not `{{js:from|py:old}}`, so return {{js:false|py:False}}. The write
              itself must test `{{js:from|py:old}}`.
      - {call: createOrder, args: '[fresh(0)]'}
      - {call: getOrder, each: 'fresh(0) + {status: "PACKED"}', args: '[.orderId]', checks: [*move-is-kept]}
      - {call: createOrder, args: '[fresh(1)]', checks: [*creates]}
      - {call: setStatus, args: '["o-100042", "PAID", "PACKED"]', outage: true}
  - name: packing and cancelling at once
    pattern: setStatus
    steps:
      - hold: [indexes, replicas]
      - race:
          - {call: setStatus, args: '["o-100042", "PAID", "PACKED"]'}
          - {call: setStatus, args: '["o-100042", "PAID", "CANCELLED"]'}
        checks:
          - name: one-move-wins
            never: results("setStatus") | select(sort != [false, true]) | "Two moves of one order out of PAID got the results \(tojson)"
            advice: Only one of the two calls may succeed. The write itself must test `{{js:from|py:old}}`.
      - call: getOrder
        each: 'order("o-100042") + {status: (first(calls("setStatus")[] | select(.result == true)).args[2] // "PACKED")}'
        args: '[.orderId]'
        checks: [*move-is-kept]

  - name: scanning parcels
    pattern: setLocation
    steps:
      - hold: [indexes, replicas]
      - {call: createOrder, each: 'range(many(120; 3)) | sale(.; .) + {status: "SHIPPED"}'}
      - {call: setLocation, each: 'accepted("createOrder")[0].orderId', args: '[., "Depot \($n)"]', sample: true, checks: [*by-key]}
      - call: setLocation
        each: |
          large | (awkward, "Van 1", awkward | ["o-100042", .]), ("Van 1", "" | ["o-100007", .])
        args: .
      - call: getOrder
        each: |
          ([limit(3; accepted("createOrder")[0])] | to_entries[] | .value + {location: "Depot \(.key)"}),
          (large | order("o-100042") + {location: awkward}, order("o-100007") + {location: ""})
        args: '[.orderId]'
        checks: [*whole-order]
  - name: scanning a parcel while it is packed
    pattern: setLocation
    steps:
      - hold: [indexes, replicas]
      - {call: setLocation, args: '["o-100042", "Van 1"]'}
      - race:
          - {call: setLocation, args: '["o-100042", "Van 7"]'}
          - {call: setStatus, args: '["o-100042", "PAID", "PACKED"]'}
      - call: getOrder
        each: 'order("o-100042") + {location: "Van 7", status: "PACKED"}'
        args: '[.orderId]'
        checks:
          - &no-lost-update
            name: no-lost-update
            returns: {value: .}
            advice: >-
              Two writes ran at the same time, and `getOrder` must show both. Each must write only its own fields, and must
              not fail because of the other.
  - name: scanning a parcel that is not ours
    pattern: setLocation
    steps:
      - {call: setLocation, args: '[fresh(0).orderId, "Van 3"]', mayThrow: true}
      - {call: getOrder, each: fresh(0).orderId, checks: [*absent]}
      - {call: createOrder, args: '[fresh(0)]', checks: [*creates]}
      - {call: getOrder, each: 'fresh(0) + {location: null}', args: '[.orderId]', checks: [*whole-order]}
      - {call: setLocation, args: '["o-100042", "Van 1"]', outage: true}

  - name: opening order histories
    pattern: customerOrders
    steps:
      - call: customerOrders
        each: book | history(typical(many(20; 2)).customerId; 10)
        args: .args
        sample: true
        checks:
          - &first-page
            name: first-page
            returns: {view: '.orders? // .', rows: .want, id: orderId, order: placedAt, first: '.args[1]'}
            advice: >-
              A page is { orders, cursor }, newest first. It has `limit` rows if there are that many. It must list exactly
              the right orders, with every field of a row.
          - name: read-budget
            budget: {read: 25}
            advice: >-
              Read at most 25 items. A key must select the customer and sort by time, because a filter or a sort in code
              runs after the read.
      - call: createOrder
        each: |
          large | range(101 - ($r.orders | ofCustomer("c-7") | length)) | fresh(.) + {customerId: "c-7"} + oddTime
      - {call: setLocation, each: large | fresh(0).orderId, args: '[., "Van 1"]'}
      - call: customerOrders
        name: longest
        each: book | history("c-7"; 100)
        args: .args
        checks:
          - *first-page
          - &more-follows
            name: more-follows
            never: |
              large | calls("longest")[] | select(.result.cursor? | IN(null, "", false))
              | "A page of 100 rows has no cursor, but more rows follow"
            advice: Every page except the last needs a cursor, also when `limit` is 100.
      - {call: createOrder, each: 'large | range(12) | fresh(150 + .) + {customerId: "c-short-\(. / 2 | floor)"}'}
      - call: customerOrders
        each: large | "c-short-\(range(6))"
        args: '[., 1]'
        checks:
          - &goes-on
            name: short-list-goes-on
            returns: {view: '.cursor? | IN(null, "", false) | not', value: "true"}
            advice: The list has two rows and `limit` is 1, so the page needs a cursor. This is also true when both rows are in one shard.
      - {call: customerOrders, args: '["c-42", 10]', blackout: true}
  - name: opening a history after a crash and refusals
    pattern: customerOrders
    steps:
      - {call: createOrder, args: '[fresh(0)]', crash: retry}
      - {call: setStatus, args: '["o-100042", "PAID", "PACKED"]', crash: retry}
      - {call: createOrder, name: refused, each: 'rival(0), impostor(0)'}
      - {call: customerOrders, each: 'book | history("c-42"; 100), history("c-42"; 1), history("c-0"; 10)', args: .args, checks: [*first-page]}
  - name: paging through a history that changes
    pattern: customerOrders
    steps:
      - {call: createOrder, each: 'range(5) | fresh(.) + {customerId: "c-42", placedAt: "2027-04-15T09:00:00Z"}'}
      - call: customerOrders
        each: book | history("c-42"; 3)
        args: '["c-42"]'
        pages:
          rows: orders
          size: 3
          between:
            - call: createOrder
              args: '[fresh(10 + (calls("createOrder") | length) % 190) + {customerId: "c-42", placedAt: "2027-04-15T10:00:00Z"}]'
        checks:
          - &stable-pages
            name: stable-pages
            returns: {rows: .want, id: orderId, order: placedAt}
            advice: >-
              No row may be skipped or repeated. Orders change between pages, and some have the same time. So the cursor
              must name an exact position.

  - name: listing orders by date
    pattern: ordersBetween
    steps:
      - call: createOrder
        each: |
          ["02-28T23:59:59", "03-01T00:00:00", "03-31T23:59:59", "04-01T00:00:00"]
          + [large | "02-28T00:00:00.000", "02-27T23:59:59.999", "03-31T23:59:59"] | to_entries[]
          | fresh(.key) + {customerId: "c-42", placedAt: "2027-\(.value)Z"}
      - {call: setStatus, args: '[fresh(1).orderId, "PENDING", "CANCELLED"]'}
      - call: ordersBetween
        each: |
          book | between("c-42"; "2027-03-01"; "2027-03-31"), between("c-42"; "2027-02-28"; "2027-02-28"),
          between("c-7"; "2027-01-10"; "2027-01-20"), between("c-7"; "2027-04-01"; "2027-04-07"), between("c-1"; "2020-01-01"; "2020-12-31")
        args: .args
        sample: true
        checks: &in-range
          - name: right-days
            returns: {rows: .want, id: orderId, order: placedAt}
            advice: >-
              Return every order of those days, including the whole first and last day. A time on the last day sorts after
              the date alone.
          - name: read-budget
            budget: {read: 2 * (.want | length) + 5}
            advice: Read at most 2 items for each row, plus 5. Put the range of dates in the key condition.
      - {call: createOrder, each: 'large | range(56) | fresh(10 + .) + {customerId: "c-7"} + oddTime'}
      - call: ordersBetween
        each: book | between("c-7"; "1999-12-31"; "2099-01-01"), (large | between("c-42"; "2027-02-27"; "2027-02-27"))
        args: .args
        checks: *in-range
      - {call: ordersBetween, args: '["c-42", "2027-03-01", "2027-03-31"]', blackout: true}

  - name: opening the status lists
    pattern: ordersByStatus
    steps:
      - call: ordersByStatus
        each: book | inStatus(statuses[]; 20) | limit(many(4; 1); repeat(.))
        args: .args
        sample: true
        checks:
          - *first-page
          - name: read-budget
            budget: {read: 360}
            advice: Read at most 360 items. A key must select the status, and each shard needs to give at most `limit` rows.
      - {call: createOrder, each: 'large | range(6) | fresh(.) + {status: "DELIVERED"} + oddTime'}
      - call: setStatus
        each: |
          large | tour(fresh(0).orderId; ["DELIVERED", "DELIVERED"]), tour(fresh(2).orderId; ["DELIVERED", "CANCELLED", "DELIVERED"]),
          tour(fresh(1).orderId; ["DELIVERED", "PACKED"]), tour("o-100042"; ["PAID", "CANCELLED", "SHIPPED"])
        args: .
      - {call: setLocation, each: large | fresh(3).orderId, args: '[., "Porch"]'}
      - {call: ordersByStatus, each: 'large | book | inStatus("PACKED", "SHIPPED", "CANCELLED"; 100)', args: .args, checks: [*first-page]}
      - {call: ordersByStatus, name: longest, each: 'book | inStatus("DELIVERED"; 100)', args: .args, checks: [*first-page, *more-follows]}
      - {call: setStatus, each: 'large | book[] | select(.status == "PENDING")', args: '[.orderId, "PENDING", "CANCELLED"]'}
      - {call: createOrder, each: 'large | range(9) | fresh(20 + .) + {status: "CANCELLED"}'}
      # The turns only repeat the steps under them, once for each pair.
      - call: turn
        as: lab
        in: turns.mjs
        each: large | range(36) | tables[0].Name
        meanwhile:
          - {call: setStatus, each: 'pairMoves("PENDING"; "CANCELLED")', args: .}
          - settle: true
          - {call: ordersByStatus, name: pair, args: '["PENDING", 1]', checks: [*goes-on]}
      - {call: ordersByStatus, args: '["PAID", 20]', blackout: true}
  - name: changing lists under crashes
    pattern: ordersByStatus
    schedules: 14
    steps:
      - {call: createOrder, args: '[fresh(0)]', crash: retry}
      - {call: createOrder, each: 'range(1; 4) | fresh(.) + {status: ["PENDING", "SHIPPED", "PAID"][. - 1]}'}
      - call: setStatus
        each: |
          [$r.incoming[1:4][].orderId] as [$a, $b, $c]
          | ["o-100042", "PAID", "PENDING"], [$a, "PENDING", "PAID"], [$b, "SHIPPED", "DELIVERED"], [$c, "PAID", "CANCELLED"]
        args: .
        crash: retry
      - {call: setStatus, name: refused, args: '[fresh(0).orderId, "PACKED", "PAID"]'}
      - call: ordersByStatus
        each: book | inStatus("PENDING", "PAID"; 20), inStatus("DELIVERED", "CANCELLED"; 1)
        args: .args
        checks: [*first-page]
  - name: paging through pending orders while they are paid
    pattern: ordersByStatus
    steps:
      - call: createOrder
        # The three newest ids fall in one shard under the usual hashes of a number, and under those of the references.
        each: |
          (range(7) | mixedCase + {placedAt: "2027-04-15T09:00:0\(. / 6 | floor)Z"}),
          (range(3) | fresh(12 + .) + {orderId: ["o-1008000", "o-1113840", "o-1643040"][.], placedAt: "2027-04-15T09:00:10.00\(3 - .)Z"})
      # The four oldest share a shard under the usual hashes of a number, so the walk ends inside one shard.
      - {call: createOrder, each: 'range(4) | fresh(16 + .) + {orderId: "o-\(5040 * (300 + .))", placedAt: "2020-01-01T00:00:0\(.)Z"}'}
      - {call: ordersByStatus, each: 'book | inStatus("PENDING"; 3)', args: .args, checks: [*first-page]}
      - call: ordersByStatus
        each: book | inStatus("PENDING"; 2)
        args: '["PENDING"]'
        pages:
          rows: orders
          size: 2
          # The row that leaves is now the first of its page, and now the one that the cursor names.
          between: [{call: setStatus, each: '$rows[calls("setStatus") | length % 2] | values', args: '[.orderId, "PENDING", "PAID"]'}]
        checks: [*stable-pages]

  - name: working through a backlog
    pattern: toShip
    steps:
      - call: createOrder
        each: |
          range(many(66; 4)) | fresh(.)
          + {warehouseId: "w-1", status: (if . < many(11; 2) then "PACKED" else "PAID" end), placedAt: "2026-11-01T\(10 + . / 6 | floor):\(10 + . % 6):00Z"}
      - call: toShip
        each: book | waitingAt(range(many(20; 1)) | warehouse; 10)
        args: .args
        sample: true
        checks:
          - &yet-to-ship
            name: yet-to-ship
            returns: {rows: .want, id: orderId, order: placedAt, first: '.args[1]'}
            advice: >-
              Return the oldest PAID or PACKED orders of this warehouse. Every change of status must update the index keys
              in the same write.
          - name: read-budget
            budget: {read: 50}
            advice: Read at most 50 items. An index can hold only the waiting orders, by warehouse.
      # Every status is left for one that waits, and is reached from one.
      - {call: createOrder, each: 'large | range(12) | fresh(100 + .) + {warehouseId: "w-10", status: statuses[. % 6]} + oddTime'}
      - call: setStatus
        each: |
          large | range(12) as $i | statuses[$i % 6] as $first | ["PACKED", "PAID"][$i % 2] as $waits
          | tour($r.incoming[100 + $i].orderId; [$first] + if $i < 6 then [$waits] else [$waits, $first] end)
        args: .
      - {call: setLocation, each: large | fresh(100).orderId, args: '[., "Bay 4"]'}
      - {call: toShip, each: 'book | waitingAt("w-1"; 2, 100), waitingAt("w-10"; 10)', args: .args, checks: [*yet-to-ship]}
      - {call: toShip, args: '["w-1", 10]', blackout: true}
  - name: paying, shipping and cancelling under crashes
    pattern: toShip
    schedules: 14
    steps:
      - {call: createOrder, each: 'range(7) | fresh(.) + {warehouseId: "w-9", status: flow[[0, 0, 0, 1, 1, 2, 2][.]]}'}
      - call: setStatus
        each: |
          [$r.incoming[:7][].orderId] as [$a, $b, $c, $d, $e, $f, $g] | [$a, "PENDING", "PAID"], [$b, "PENDING", "PACKED"],
          [$d, "PAID", "PACKED"], [$e, "PAID", "CANCELLED"], [$f, "PACKED", "SHIPPED"], [$g, "PACKED", "PENDING"]
        args: .
        crash: retry
      - {call: setStatus, name: refused, each: '[fresh(0).orderId, "PACKED", "SHIPPED"], [fresh(2).orderId, "PAID", "PACKED"]', args: .}
      - {call: toShip, each: 'book | waitingAt("w-9"; 10)', args: .args, checks: [*yet-to-ship]}

  - name: escalating and resolving
    pattern: escalate
    steps:
      - hold: [indexes, replicas]
      - call: escalate
        each: '"o-100042", "o-100007", (typical(many(20; 0)).orderId | select(IN("o-100042", "o-100007") | not))'
        args: '[., if $n % 2 == 0 then 80 - $n else null end]'
        sample: true
        checks: [*by-key]
      - call: getOrder
        each: 'order("o-100042") + {priority: 80}, order("o-100007") + {priority: null}'
        args: '[.orderId]'
        checks:
          - name: priority-shown
            returns: {value: .}
            advice: "`getOrder` must show `priority` while an order is escalated, and not afterwards."
      - {call: setLocation, each: 'large | "o-100042"', args: '[., "Van 1"]'}
      - {call: escalate, each: 'large | 5, null, 5, 1', args: '["o-100042", .]'}
      - {call: getOrder, each: 'large | order("o-100042") + {priority: 1, location: "Van 1"}', args: '[.orderId]', checks: [*whole-order]}
      - {call: escalate, each: '7, null', args: '["o-100042", .]', outage: true}
  - name: escalating a new order while it is paid
    pattern: escalate
    steps:
      - hold: [indexes, replicas]
      - {call: createOrder, args: '[fresh(0)]'}
      - race:
          - {call: escalate, args: '[fresh(0).orderId, 100]'}
          - {call: setStatus, args: '[fresh(0).orderId, "PENDING", "PAID"]'}
      - {call: getOrder, each: 'fresh(0) + {priority: 100, status: "PAID"}', args: '[.orderId]', checks: [*no-lost-update]}

  - name: opening the escalation list
    pattern: escalations
    steps:
      - {call: escalate, each: '.orders[:many(70; 12)][].orderId', args: '[., $n * 37 % 100 + 1]'}
      - call: escalations
        each: escalated(10) | limit(many(4; 1); repeat(.))
        args: .args
        sample: true
        checks:
          - &most-urgent
            name: most-urgent
            returns: {rows: .want, id: orderId, order: priority, first: '.args[0]'}
            advice: >-
              Return each escalated order once, highest priority first. As text, 100 sorts before 9, so use a number or a
              fixed width.
          - name: read-budget
            budget: {read: 50}
            advice: Read at most 50 items. An index can hold only the escalated orders, sorted by priority.
      - call: escalate
        each: |
          large | [.orders[:4][].orderId] as [$a, $b, $c, $d]
          | [$a, 100], [$a, 100], [$b, 100], [$b, null], [$b, 100], [$c, 100], [$c, 1], [$d, null], [$d, null], ["o-100042", 99]
        args: .
      - {call: setStatus, each: 'large | tour("o-100042"; ["PAID", "DELIVERED", "CANCELLED"])', args: .}
      - {call: setLocation, each: 'large | "o-100042"', args: '[., "Van 1"]'}
      - {call: escalations, each: 'escalated(2, 100)', args: .args, checks: [*most-urgent]}
      - {call: escalations, args: '[10]', blackout: true}
  - name: changing priorities under crashes
    pattern: escalations
    steps:
      - {call: escalate, each: '["o-100042", 9], ["o-100042", 100], ["o-100007", null]', args: ., crash: retry}
      - {call: setStatus, args: '["o-100042", "PAID", "SHIPPED"]'}
      - {call: escalations, each: escalated(10), args: .args, checks: [*most-urgent]}
  - name: escalating one order twice at once
    pattern: escalations
    steps:
      - race: [{call: escalate, args: '["o-100042", 98]'}, {call: escalate, args: '["o-100042", 99]'}]
      - {call: escalate, args: '["o-100042", 97]'}
      - {call: escalations, each: escalated(10), args: .args, checks: [*most-urgent]}
equivalent:
  createOrder TransactPut(Shop/ORDER/BODY) drop-condition: The condition on the head, in the same transaction, already refuses a known order.
  getOrder Query(Shop) first-page: An order has at most three small items, which one page holds.
  ordersByStatus Query(byStatus) first-page: Each shard is asked for one page, and the cursor is made from the rows.
  escalations Query(gsi1) drop-clause gsi1sk: The bound is above every priority.
  escalations Query(gsi1) move-bound gsi1sk: The bound is above every priority.
wrong:
  table-scan: read-budget
  filter-for-key: read-budget
  hot-status: hot-key
  shard-by-second: hot-key
  unique-by-index: unique-reference
  all-everywhere: monthly-bill
  offset-pages: stable-pages
  time-cursor: stable-pages
  eventual-get: whole-order
  two-writes: yet-to-ship
  hot-customer: hot-key
