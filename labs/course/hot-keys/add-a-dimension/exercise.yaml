version: 1
world: ../sale.yaml
defs: |
  def screen($all; $sku; $at): {$sku, $at, due: ($all | map(select(.sku == $sku and .warehouseId == $at)) | newestFirst)};
hints:
  - Look for the argument of `latestAt` that is not in the key yet.
  - text: A hot product's 1,200 writes a second are 300 for each warehouse.
    check: headroom
  - 'Use {{js:`${sku}#${warehouseId}`|py:`f"{sku}#{warehouse_id}"`}} as `productKey` in both functions, and remove the filter.'
scenarios:
  - name: a skewed burst
    steps:
      - call: recordSale
        each: 'catalog[]'
        args: '[newSale]'
        skew: {keys: 0.01, traffic: 0.8}
        load: [{rate: 300, for: 500ms}, {rate: 3000, for: 1200ms}]
        checks:
          - name: headroom
            headroom: {peak: 0.7}
            advice: >-
              No key may need more than 700 WCU a second. The key needs the product, and a value that differs between its
              sales in the same second.
          - name: every-sale-stored
            never: 'itemCount("Sales"; "byProduct") | select(. != 3750) | "The index has \(figure(.)) of the 3,750 sales"'
            advice: Store every sale, with both index keys.
      - call: latestAt
        each: |
          sold as $all
          | screen($all; catalog[0]; "w-1") + {limit: 100}, screen($all; catalog[1]; "w-3") + {limit: 10},
            screen($all; catalog[1, 7]; "w-2", "w-4") + {limit: 10}
        args: '[.sku, .at, .limit]'
        checks:
          - &latest-sales
            name: latest-sales
            returns: {rows: .due, id: saleId, order: soldAt, first: .limit}
            advice: >-
              Return the `limit` newest sales of this product at this warehouse, newest first. Both functions must build the
              same key. `Limit` counts entries before a filter runs.
          - &one-direct-read
            name: one-direct-read
            budget: {requests: 1, readPerReturned: 1}
            advice: >-
              Send one request, and read only the sales that you return. One key must hold only this product's sales at this
              warehouse.
  # Each product sells from one warehouse here, so the starter passes and goes on to show its heat in the burst.
  - name: a few sales
    steps:
      - call: recordSale
        each: 'catalog[0, 0, 0, 0, 0], lookalikes, catalog[1, 1]'
        args: '[lateSale | .warehouseId = if $n < 9 then "w-2" else "w-4" end]'
        checks:
          - name: sales-stored
            state: {what: Sales, view: 'items("Sales")', rows: sold, id: saleId}
            advice: Store each sale whole, as it was given.
      - call: latestAt
        each: '(screen(sold; catalog[0]; "w-2") | .limit = (4, 1, 100)), screen(sold; catalog[1, 2]; "w-4") + {limit: 4}, screen(sold; lookalikes; "w-2") + {limit: 4}'
        args: '[.sku, .at, .limit]'
        checks: [*latest-sales, *one-direct-read]
wrong:
  hour-bucket: headroom
  warehouse-alone: latest-sales
  shards-as-well: one-direct-read
