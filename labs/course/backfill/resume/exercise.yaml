version: 1
world: ../provisioned.yaml
defs: |
  def idsGivenTo($function): calls($function) | map(.args[0].orderId);
  # One order of those just read, if the shop has not touched it yet. The last digit of its id decides its fate.
  def justRead($fate): first($rows[].orderId | values | select(.[-1:] | tonumber % 3 == $fate)) as $id
    | select(idsGivenTo("erase") + idsGivenTo("setStatus") + idsGivenTo("addNote") | index($id) | not) | first($r.orders[] | select(.orderId == $id)) | slim;
  def revived: idsGivenTo("erase") as $gone | items("Orders")[] | select(.orderId | IN($gone[]))
    | "Order \(.orderId) was erased, and is in the table again";
  def notErased: idsGivenTo("erase") as $gone | map(select(.orderId | IN($gone[]) | not));
  def asTheShopLeftThem: idsGivenTo("setStatus") as $back | idsGivenTo("addNote") as $noted | $r.orders | notErased
    | map(slim | if .orderId | IN($back[]) then .status = "RETURNED" end | .statusKey = .status
      | if .orderId | IN($noted[]) then .notes = 1 end);
  def ordersRead($step): [requests($step)[] | select(.table == "Orders").read] | add // 0;
hints:
  - What would a new worker need to know, and when is it safe to write that down?
  - Sleep after each order. Save the page's `LastEvaluatedKey` only once its orders are done, under an id that has the segment in it.
  - "Read `{ start, done }` from Control before the loop. After each page, put `{ id, start, done: !start }`. Sleep 100 ms after each `giveKey`."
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
                advice: Nothing slows a worker down but its own code. How long should it pause after each order?
              - name: gets-on-with-it
                cost: true
                never: '(.orders | length) as $all | calls("backfill")[] | ((.ended - .started) / 1000) | select(. > $all / 3) | "The worker took \(round) seconds over \($all) orders"'
                advice: That is under 3 orders a second. Can it pause for less?
          - {call: save, in: ../shop.mjs, as: shop, each: '.orders[:20][] | slim', load: [{rate: 20, for: 4s}]}
        checks:
          - name: shop-unharmed
            headroom: {peak: 1}
            advice: The backfill and the shop spend the same capacity. Does the worker leave the shop its share?
          - name: keys-right
            never: wrongKeys
            advice: Does the worker go on until there is no LastEvaluatedKey?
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
            advice: A write creates the item if it is missing. Does its condition still demand that the order exists?
          - name: live-changes-kept
            state: {what: The table, view: items("Orders") | notErased, rows: asTheShopLeftThem, id: orderId}
            advice: Putting back the item that you read undoes whatever happened since. Can you write queueKey alone?
          - name: keys-right
            never: wrongKeys
            advice: Does each segment have its own checkpoint? And does the write leave alone a key that the shop has set since you read the order?
          - name: own-share
            cost: true
            never: '(.orders | length) as $all | calls("backfill")[] | select(.read > $all * 0.75) | "Worker \(.args[0]) read \(.read) items, and the table has \($all) orders"'
            advice: Three workers should read about a third of the table each. Does the Scan know its segment?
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
            advice: A checkpoint is a promise that everything before it is done. Is it written after the page's orders, and does each segment have its own?
          - name: resumes
            cost: true
            never: '(.orders | length) as $all | ordersRead("crashing") | select(. > $all + 15) | "The workers read \(.) orders, of a table of \($all)"'
            advice: A filter does not save the reading. Does a restarted worker carry on from its last page?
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
            advice: A checkpoint is a promise that everything before it is done. Is the last one, too, written after its page's orders?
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
            advice: A write whose condition fails costs capacity too. Does the worker pause after those as well?
          - name: keys-right
            never: wrongKeys
            advice: A page on which no order needs a key may not be the last. Does the worker go on until there is no LastEvaluatedKey?
      - {name: once-more, call: backfill, as: worker, args: '[0, 1]'}
      - name: again
        call: backfill
        as: worker
        args: '[0, 1]'
        checks:
          - name: resumes
            cost: true
            never: first(ordersRead("once-more"), ordersRead("again") | select(. > 15)) | "The worker had finished, and read \(.) orders again"
            advice: The last page has no LastEvaluatedKey, and neither has the start. Does the checkpoint tell the two apart?
wrong:
  flat-out: gentle
  checkpoint-first: keys-right
  shared-checkpoint: keys-right
  no-checkpoint: resumes
  crawls: gets-on-with-it
equivalent:
  "backfill Scan(Orders) shrink-limit": The answer follows every page, and a smaller page leaves less to read again.
  "backfill GetItem(Control) swallow-errors": A worker that cannot read its checkpoint starts from the beginning. That is slower, and every key is still right.
