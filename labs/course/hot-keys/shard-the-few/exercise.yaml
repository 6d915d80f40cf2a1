version: 1
world: ../sale.yaml
defs: |
  def promoted: {HOT_SKUS: ([catalog[0], "sku-901", "sku-902", catalog[1]] | join(","))};
  def page($all; $sku): {$sku, due: ($all | map(select(.sku == $sku)) | newestFirst)};
  # Without these, the 100 newest sales of the first product lie under one key, however the answer chooses its keys.
  def outsideOneKey:
    catalog[0] as $sku | items("Sales"; "byProduct") | map(select(.sku == $sku)) | sort_by(.soldAt)
    | (group_by(.productKey) | map(.[-100] // empty) | max_by(.soldAt) // empty) as $last
    | .[] | select(.soldAt >= $last.soldAt and .productKey != $last.productKey) | .saleId;
  # Without these, the first product has one sale, under the last key in use.
  def allButLast: catalog[0] as $sku | items("Sales"; "byProduct") | map(select(.sku == $sku)) | sort_by(.productKey)[:-1][].saleId;
hints:
  - Work out how many shards 1,200 WCU a second need. Then work out how many Queries 2 RCU pay for.
  - text: Each Query costs at least 0.5 RCU. So a promoted product can have two to four keys, and every other product can have one.
    check: read-budget
  - 'Return `[sku + ''#0'', sku + ''#1'', sku + ''#2'']` if {{js:`HOT.includes(sku)`|py:`sku in HOT`}}, and otherwise `[sku]`.'
scenarios:
  - name: a few sales
    steps:
      - call: recordSale
        env: promoted
        each: '(catalog[0] | limit(12; repeat(.))), catalog[2, 2, 2], lookalikes'
        args: '[lateSale + extras]'
        checks:
          - name: sales-stored
            state: {what: Sales, view: 'items("Sales")', rows: sold, id: saleId}
            advice: Store each sale whole, as it was given.
      - call: latest
        env: promoted
        each: '(page(sold; catalog[0, 2, 1]) | .limit = (15, 1)), page(sold; lookalikes) + {limit: 15}'
        args: '[.sku, .limit]'
        checks:
          - &latest-sales
            name: latest-sales
            returns: {rows: .due, id: saleId, order: soldAt, first: .limit}
            advice: Return the `limit` newest sales of the product, newest first. Read every key that the writer can choose.
      # Each product is asked for twice on one server, and its sales are cancelled once they have been read.
      - call: latest
        env: promoted
        each: 'page(sold; catalog[0, 2]) | ., .due = []'
        args: '[.sku, 15]'
        meanwhile:
          - {call: cancelSale, in: ../till.mjs, as: refunds, each: '$rows[].saleId // empty'}
        checks:
          - name: not-remembered
            returns: {rows: .due, id: saleId, order: soldAt}
            advice: Read the table on every call, because other servers change it too.
      - {name: restocked, call: recordSale, env: promoted, each: 'catalog[0] | limit(12; repeat(.))', args: '[lateSale | .saleId += "-2"]'}
      - {name: quiet, call: cancelSale, in: ../till.mjs, as: refunds, each: allButLast}
      - call: latest
        env: promoted
        each: 'page([calls("restocked")[].args[0] | select(IN(.saleId; calls("quiet")[].args[0]) | not)]; catalog[0])'
        args: '[.sku, 10]'
        checks:
          - name: latest-sales
            returns: {rows: .due, id: saleId}
            advice: Read every shard, even if some of them are empty.
      - {call: latest, env: promoted, args: '[catalog[0], 10]', blackout: true}
  - name: a skewed burst
    steps:
      - call: recordSale
        env: promoted
        each: 'catalog[]'
        args: '[newSale]'
        skew: {keys: 0.01, traffic: 0.8}
        load: [{rate: 300, for: 500ms}, {rate: 3000, for: 1200ms}]
        checks:
          - name: headroom
            headroom: {peak: 0.7}
            advice: No key may need more than 700 WCU a second. Every product in HOT_SKUS needs more than one key.
          - name: every-sale-stored
            never: 'itemCount("Sales"; "byProduct") | select(. != 3750) | "The index has \(figure(.)) of the 3,750 sales"'
            advice: Store every sale, with both index keys.
      - {call: recordSale, env: promoted, each: 'catalog[2] | limit(101; repeat(.))', args: '[newSale | .saleId |= "s-1" + .[2:]]'}
      - call: latest
        env: promoted
        each: 'sold as $all | page($all; catalog[0, 1, 2, 50, 199], lookalikes) + {limit: 10}, page($all; catalog[1, 2]) + {limit: 100}'
        args: '[.sku, .limit]'
        checks:
          - *latest-sales
          - name: read-budget
            budget: {rcu: 'if .limit > 10 then infinite elif .sku | IN(catalog[:2][]) then 2 else 0.5 end'}
            advice: >-
              Ten sales may cost 2 RCU for a promoted product, and 0.5 RCU for any other. Each key that you read costs 0.5
              RCU, even an empty one.
      - {call: cancelSale, in: ../till.mjs, as: refunds, each: outsideOneKey}
      - call: latest
        env: promoted
        each: |
          INDEX(calls("cancelSale")[].args[0]; .) as $gone
          | page(sold | map(select($gone[.saleId] | not)); catalog[0]) | .limit = (10, 60, 100)
        args: '[.sku, .limit]'
        checks:
          - name: one-shard-has-them-all
            returns: {rows: .due, id: saleId, order: soldAt, first: .limit}
            advice: All the newest sales can be in one shard. Ask each shard for the whole `limit`.
wrong:
  shards-everything: read-budget
  too-many: read-budget
  first-only: headroom
  part-of-a-name: read-budget
