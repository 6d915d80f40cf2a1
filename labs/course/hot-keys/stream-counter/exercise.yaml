version: 1
world: ../sale.yaml
needs: [transactions, streams]
defs: |
  def batches: streamRecords("Sales") | . as $all | range(0; length; 50) | {Records: $all[.:. + 50]};
figures:
  sales: sold | length
  cost: calls("counter") | map(.wcu) | add
hints:
  - text: The starter already adds up the sales of each product. You need a record that this batch has been counted.
    check: counted-once
  - text: Write a receipt for the batch, only if there is none yet. Do it in one transaction with all the updates.
    check: counted-once
  - 'Put {{js:`{ id: event.Records[0].eventID }`|py:`{"id": event["Records"][0]["eventID"]}`}} in Receipts with `attribute_not_exists(id)`, as the first of the TransactItems. Ignore only that condition''s failure.'
scenarios:
  - name: counting 150 sales from the stream
    schedules: 10
    steps:
      - {call: recordSale, in: ../till.mjs, as: tills, each: 'catalog[]', args: '[newSale]', skew: {keys: 0.01, traffic: 0.8}, load: [{rate: 150, for: 1s}]}
      - call: handler
        as: counter
        each: '[batches] | .[1, 0, 2]'
        crash: retry
        checks:
          - &write-budget
            name: write-budget
            budget: {wcu: '[.Records[].dynamodb.NewImage.sku.S] | unique | length * 4 + 4'}
            advice: A batch may cost 4 WCU for each different product, plus 4. That is not enough for a write or a receipt for each sale.
      - wait: 23h
      - call: handler
        as: a later delivery
        each: first(batches)
        checks:
          - name: counted-once
            state: {what: Totals, view: 'items("Totals")', rows: unitsOfEach, id: sku}
            advice: >-
              Count each batch exactly once. It can come again after a crash, or many hours later. Write a lasting receipt
              in the same transaction as the totals.
          - name: total-stays-small
            never: swollenTotals
            advice: A total must stay within 100 bytes, so it cannot record every batch. Use the table Receipts for that.
  - name: fifty products, and records that are not sales
    schedules: 5
    steps:
      - {call: recordSale, in: ../till.mjs, as: tills, each: 'catalog[]', args: '[newSale]', load: [{rate: 50, for: 1s}]}
      - {call: recordSale, in: ../till.mjs, as: corrections, args: '[sold[0] | .warehouseId = "w-9"]'}
      - {call: recordSale, in: ../till.mjs, as: tills, each: 'catalog[0, 2, 3], (catalog[0] | ascii_upcase)', args: '[newSale | .saleId += "-2" | .quantity = [1200, -7, 0, 2][$n]]'}
      - {call: cancelSale, in: ../till.mjs, as: archive, each: 'sold[51, 1].saleId'}
      # The last batch holds no sale.
      - call: handler
        each: 'streamRecords("Sales") | {Records: (.[:50], .[50:-1], .[-1:], .[50:-1])}'
        crash: retry
        checks:
          - *write-budget
          - name: every-sale-counted
            state: {what: Totals, view: 'items("Totals")', rows: unitsOfEach, id: sku}
            advice: >-
              Count every INSERT exactly once, also after a crash, and ignore the other records. A batch can have 50
              different products, or no sale.
  - name: a batch and its repeat at once
    schedules: 6
    steps:
      - {call: recordSale, in: ../till.mjs, as: tills, each: 'catalog[0]', args: '[newSale]'}
      - race: [{call: handler, each: batches}, {call: handler, each: batches}]
        checks:
          - name: counted-once
            state: {what: Totals, view: 'items("Totals")', rows: unitsOfEach, id: sku}
            advice: Two deliveries of one batch can run at the same time. The write itself must test that there is no receipt.
  - name: two shards' batches at once
    schedules: 6
    steps:
      - {call: recordSale, in: ../till.mjs, as: tills, each: 'catalog[0, 0]', args: '[newSale + {quantity: 2, warehouseId: "w-1", soldAt: $r.incoming[0].placedAt}]'}
      - race:
          - {call: handler, each: '{Records: streamRecords("Sales")[:1]}'}
          - {call: handler, each: '{Records: streamRecords("Sales")[1:]}'}
        checks:
          - name: counted-once
            state: {what: Totals, view: 'items("Totals")', rows: unitsOfEach, id: sku}
            advice: >-
              Two different batches can run at the same time, and both must be counted. Let DynamoDB do the adding, and give
              each batch its own receipt.
  - name: DynamoDB has an outage
    steps:
      - {call: recordSale, in: ../till.mjs, as: tills, each: 'catalog[0]', args: '[newSale]'}
      - {call: handler, each: batches, outage: true}
      - call: handler
        as: a later delivery
        each: batches
        checks:
          - name: counted-once
            state: {what: Totals, view: 'items("Totals")', rows: unitsOfEach, id: sku}
            advice: A batch that failed comes again, perhaps to the same server. Mark it as counted only when it really is counted.
wrong:
  receipt-first: counted-once
  highest-sequence: counted-once
  receipt-per-sale: write-budget
  looks-first: counted-once
  any-cancellation: errors
  hides-errors: errors
  counts-changes: every-sale-counted
