version: 1
world: ../provisioned.yaml
defs: |
  def idsGivenTo($function): calls($function) | map(.args[0].orderId);
  # One order of those just read, if the shop has not touched it yet. The last digit of its id decides its fate.
  def justRead($fate): first($rows[].orderId | values | select(.[-1:] | tonumber % 3 == $fate)) as $id
    | select(idsGivenTo("erase") + idsGivenTo("setStatus") + idsGivenTo("addNote") | index($id) | not) | first($r.orders[] | select(.orderId == $id)) | slim;
  def revived: idsGivenTo("erase") as $gone | items("Orders")[] | select(.orderId | IN($gone[]))
    | "Order \(.orderId) was deleted, and is in the table again";
  def notErased: idsGivenTo("erase") as $gone | map(select(.orderId | IN($gone[]) | not));
  def asTheShopLeftThem: idsGivenTo("setStatus") as $back | idsGivenTo("addNote") as $noted | $r.orders | notErased
    | map(slim | if .orderId | IN($back[]) then .status = "RETURNED" end | .statusKey = .status
      | if .orderId | IN($noted[]) then .notes = 1 end);
  def ordersRead($step): [requests($step)[] | select(.table == "Orders").read] | add // 0;
hints:
  - text: Decide what a restarted worker needs to know, and when it is safe to save that.
    check: resumes
  - Sleep after each order. Save the page's `LastEvaluatedKey` only after its orders are done. Put the segment in the checkpoint's id.
  - '{{js:Read `{ start, done }` from Control before the loop. After each page, put `{ id, start, done: !start }`. Sleep 100 ms after each `giveKey`.|py:Read `start` and `done` from an item in Control before the loop. After each page, put both in that item. Sleep 0.1 seconds after each `give_key`.}}'
scenarios:
  - name: one worker beside the shop
    steps:
      - together:
          - call: backfill
            as: worker
            args: '[0, 1]'
            checks:
              - &gentle
                name: gentle
                budget: {wcuPerSecond: 15}
                advice: A worker may use at most 15 WCU in any second, including checkpoints. Make it pause after each order.
              - name: gets-on-with-it
                cost: true
                never: '(.orders | length) as $all | calls("backfill")[] | ((.ended - .started) / 1000) | select(. > $all / 3) | "The worker took \(round) seconds for \($all) orders"'
                advice: A worker must average at least 3 orders a second. Make its pauses shorter.
          - {call: save, in: ../shop.mjs, as: shop, each: '.orders[:20][] | slim', load: [{rate: 20, for: 4s}]}
        checks:
          - name: shop-unharmed
            headroom: {peak: 1}
            advice: Nothing may be throttled. The backfill and the shop use the same 40 WCU, and the shop needs 20.
          - name: keys-right
            never: wrongKeys
            advice: Every order needs its key. Go on until there is no LastEvaluatedKey.
  - name: the shop changes orders that were just read
    steps:
      - call: backfill
        as: worker
        each: '0, 1, 2'
        args: '[., 3]'
        meanwhile:
          - {call: setStatus, in: ../shop.mjs, as: shop, each: justRead(0), args: '[., "RETURNED"]'}
          - {call: erase, in: ../shop.mjs, as: shop, each: justRead(1)}
          - {call: addNote, in: ../shop.mjs, as: shop, each: justRead(2)}
        checks:
          - *gentle
          - name: erased-stays-erased
            never: revived
            advice: A deleted order must stay deleted. A write creates a missing item, so its condition must test that the order exists.
          - name: live-changes-kept
            state: {what: The table, view: items("Orders") | notErased, rows: asTheShopLeftThem, id: orderId}
            advice: Keep the changes that the shop makes after your read. Write only queueKey.
          - name: keys-right
            never: wrongKeys
            advice: >-
              Every order must end with the right key. Each segment needs its own checkpoint. Do not overwrite a key that
              the shop set after your read.
          - name: own-share
            cost: true
            never: '(.orders | length) as $all | calls("backfill")[] | select(.read > $all * 0.75) | "Worker \(.args[0]) read \(.read) items, and the table has \($all) orders"'
            advice: Each of three workers should read about a third of the table. Give the Scan its Segment and TotalSegments.
  - name: a worker is killed and restarted
    schedules: 20
    steps:
      - name: crashing
        call: backfill
        as: worker
        each: '0, 1'
        args: '[., 2]'
        crash: retry
        checks:
          - name: keys-right
            never: wrongKeys
            advice: >-
              Every order needs its key, also after a crash. Save a checkpoint only after its page is done, and keep one for
              each segment.
          - name: resumes
            cost: true
            never: '(.orders | length) as $all | ordersRead("crashing") | select(. > $all + 15) | "The workers read \(.) orders, of a table of \($all)"'
            advice: >-
              After a crash, read at most 15 orders again. Continue from the last finished page. A filter does not reduce
              what is read.
  # The segment is short enough for a crash to be tried after every one of its writes.
  - name: a worker is killed in a short segment
    schedules: 20
    steps:
      - call: backfill
        as: worker
        args: '[3, 8]'
        crash: retry
        checks:
          - name: keys-right
            never: |
              first(requests("backfill")[] | select(.table == "Orders").rows[]? | item("Orders"; {orderId}) | values | select(.queueKey != queueKey))
              | "Order \(.orderId) was read, and does not have its key"
            advice: Every order needs its key, also after a crash. Save the last checkpoint, too, only after its page is done.
  - name: a worker finds little to do, and is restarted after its last write
    steps:
      - {call: save, in: ../shop.mjs, as: shop, each: '.orders[4:32][] | slim'}
      - wait: 2s
      - {call: save, in: ../shop.mjs, as: shop, each: '.orders[32:][] | slim'}
      - wait: 2s
      - call: backfill
        as: worker
        args: '[0, 1]'
        checks:
          - name: gentle
            budget: {wcuPerSecond: 15}
            advice: >-
              A worker may use at most 15 WCU in any second. A write whose condition fails also costs capacity, so pause
              after it too.
          - name: keys-right
            never: wrongKeys
            advice: Every order needs its key. Go on until there is no LastEvaluatedKey, even after a page on which no order needs one.
      - {name: once-more, call: backfill, as: worker, args: '[0, 1]'}
      - name: again
        call: backfill
        as: worker
        args: '[0, 1]'
        checks:
          - name: resumes
            cost: true
            never: first(ordersRead("once-more"), ordersRead("again") | select(. > 15)) | "The worker had finished, and read \(.) orders again"
            advice: >-
              A worker that has finished must not start again. The checkpoint must record that it is done, because the last
              page has no LastEvaluatedKey.
wrong:
  flat-out: gentle
  checkpoint-first: keys-right
  shared-checkpoint: keys-right
  no-checkpoint: resumes
  crawls: gets-on-with-it
equivalent:
  "backfill Scan(Orders) shrink-limit": The answer follows every page, and a smaller page leaves less to read again.
  "backfill GetItem(Control) swallow-errors": A worker that cannot read its checkpoint starts from the beginning. That is slower, and every key is still right.
