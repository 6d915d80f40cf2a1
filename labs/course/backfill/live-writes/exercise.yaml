version: 1
world: ../unkeyed.yaml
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
hints:
  - What must still be true of an order at the moment that you write its key?
  - Pass `Segment` and `TotalSegments` to the Scan. Write only if the order still exists and has no key yet.
  - "Use the condition `attribute_exists(orderId) AND attribute_not_exists(queueKey)`, and ignore only `ConditionalCheckFailedException`."
scenarios:
  - name: three workers beside live traffic
    steps:
      - together:
          - call: backfill
            as: worker 0
            args: '[0, 3]'
            meanwhile: &live
              - {call: setStatus, in: ../shop.mjs, as: shop, each: justRead(0), args: '[., "RETURNED"]'}
              - {call: erase, in: ../shop.mjs, as: shop, each: justRead(1)}
              - {call: addNote, in: ../shop.mjs, as: shop, each: justRead(2)}
          - {call: backfill, as: worker 1, args: '[1, 3]', meanwhile: *live}
          - {call: backfill, as: worker 2, args: '[2, 3]', meanwhile: *live}
        checks:
          - name: erased-stays-erased
            never: revived
            advice: A write creates the item if it is missing, and a missing item passes attribute_not_exists too. What must exist?
          - name: live-changes-kept
            state: {what: The table, view: items("Orders") | notErased, rows: asTheShopLeftThem, id: orderId}
            advice: Putting back the item that you read undoes whatever happened since. Can you write queueKey alone?
          - name: keys-right
            never: wrongKeys
            advice: The status that you read may be out of date by the time you write. Who has set the key in that case, and should you overwrite it?
          - name: own-share
            cost: true
            never: '(.orders | length) as $all | calls("backfill")[] | select(.read > $all * 0.75) | "Worker \(.args[0]) read \(.read) orders, of a table of \($all)"'
            advice: Three workers should read about a third of the table each. Does the Scan know its segment?
  - name: a table of more than one page
    steps:
      - {call: saveBulky, in: ../shop.mjs, as: shop, each: '.incoming[:7][] | slim'}
      - wait: 5s
      - call: backfill
        args: '[0, 1]'
        checks:
          - name: every-page
            never: wrongKeys
            advice: A Scan reads at most 1 MB at a time, even of one segment. Does the worker go on until there is no LastEvaluatedKey?
  - name: most orders have their keys already
    steps:
      - {call: save, in: ../shop.mjs, as: shop, each: '.orders[5:][] | slim'}
      - call: backfill
        args: '[0, 1]'
        checks:
          - name: every-page
            never: wrongKeys
            advice: A page on which no order needs a key may not be the last. Does the worker go on until there is no LastEvaluatedKey?
  - name: DynamoDB has an outage
    steps:
      - {call: backfill, args: '[0, 1]', outage: true}
wrong:
  only-if-missing: erased-stays-erased
  only-if-present: keys-right
  puts-back: live-changes-kept
  whole-table: own-share
  first-page: every-page
  hides-errors: errors
equivalent:
  "backfill Scan(Orders) shrink-limit": The answer follows every page, so the size of a page changes nothing.
  "backfill Scan(Orders) drop-filter": The filter only saves writes, which are conditional, and the task sets no budget for them.
