version: 1
world: ../unkeyed.yaml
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
hints:
  - text: An order can change after you read it. Decide what must still be true when you write its key.
    check: keys-right
  - text: Pass `Segment` and `TotalSegments` to the Scan. Write only if the order still exists and has no key yet.
    check: own-share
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
            advice: >-
              A deleted order must stay deleted. A write creates a missing item, and attribute_not_exists is true for a
              missing item. Test that the order exists.
          - name: live-changes-kept
            state: {what: The table, view: items("Orders") | notErased, rows: asTheShopLeftThem, id: orderId}
            advice: Keep the changes that the shop makes after your read. Write only queueKey.
          - name: keys-right
            never: wrongKeys
            advice: >-
              Every order must end with the key of its current status. If the shop changes an order after your read, the
              shop sets the right key. Do not overwrite it.
          - name: own-share
            cost: true
            never: '(.orders | length) as $all | calls("backfill")[] | select(.read > $all * 0.75) | "Worker \(.args[0]) read \(.read) orders, of a table of \($all)"'
            advice: Each of three workers should read about a third of the table. Give the Scan its Segment and TotalSegments.
  - name: a table of more than one page
    steps:
      - {call: saveBulky, in: ../shop.mjs, as: shop, each: '.incoming[:7][] | slim'}
      - wait: 5s
      - call: backfill
        args: '[0, 1]'
        checks:
          - name: every-page
            never: wrongKeys
            advice: Every order needs its key. A Scan reads at most 1 MB at a time, so go on until there is no LastEvaluatedKey.
  - name: most orders have their keys already
    steps:
      - {call: save, in: ../shop.mjs, as: shop, each: '.orders[5:][] | slim'}
      - call: backfill
        args: '[0, 1]'
        checks:
          - name: every-page
            never: wrongKeys
            advice: Every order needs its key. Go on until there is no LastEvaluatedKey, even after a page on which no order needs one.
  - name: DynamoDB has an outage
    steps:
      - {call: backfill, args: '[0, 1]', outage: true}
wrong:
  batch-writer: erased-stays-erased
  only-if-missing: erased-stays-erased
  only-if-present: keys-right
  puts-back: live-changes-kept
  whole-table: own-share
  first-page: every-page
  hides-errors: errors
equivalent:
  "backfill Scan(Orders) shrink-limit": The answer follows every page, so the size of a page changes nothing.
  "backfill Scan(Orders) drop-filter": The filter only saves writes, which are conditional, and the task sets no budget for them.
