version: 1
world: own-table.yaml
defs: |
  def own: first(tables[].Indexes[]? | select(.PartitionKey == ["category"]).Name) // null;
  def crawl: if own then [own, "category", .category] else ["GSI1", "gsi1pk", "CATEGORY#\(.category)"] end;
  def refused($who): calls($who) | select(any(.error)) | "\(map(select(.error)) | length) of the \(length) calls from \($who) were throttled";
openAt: '"GlobalSecondaryIndexes": ['
hints:
  - text: Capacity belongs to a whole index. To have its own capacity, the crawler needs its own index.
    check: crawler-served
  - Add a GSI whose partition key is `category`, and divide the 50 RCU. Work out what each reader needs in a second.
  - Checkout needs 20 RCU and the crawler 10. Give `GSI1` 30 and the new index 20, and add `category` to `AttributeDefinitions`.
scenarios:
  - name: the crawler floods
    steps:
      - together:
          - {call: read, in: readers.mjs, as: checkout, each: '.orders[:10][]', args: '["GSI1", "gsi1pk", "PAYMENT#\(.paymentRef)"]', load: [{rate: 40, for: 3s}]}
          - {call: read, in: readers.mjs, as: the crawler, each: '.products[:12][] | crawl', args: ., load: [{rate: 300, for: 3s}]}
        checks:
          - &safe
            name: checkout-safe
            never: refused("checkout")
            cost: true
            advice: >-
              Checkout must never be throttled. It needs 20 RCU that the crawler cannot use. All readers of an index share
              its capacity.
  # Long enough for a shortfall of one unit to use up what an index has saved.
  - name: an ordinary day
    steps:
      - together:
          - {call: read, in: readers.mjs, as: checkout, each: '.orders[:10][]', args: '["GSI1", "gsi1pk", "PAYMENT#\(.paymentRef)"]', load: [{rate: 40, for: 22s}]}
          - {call: read, in: readers.mjs, as: the crawler, each: '.products[:12][] | crawl', args: ., load: [{rate: 20, for: 12s}]}
        checks:
          - *safe
          - name: crawler-served
            never: refused("the crawler")
            cost: true
            advice: The crawler must not be throttled at its usual rate, when it needs 10 RCU.
  - name: what the readers get, and what it costs
    steps:
      - call: read
        in: readers.mjs
        each: |
          (.products[0] as $p | {args: ($p | crawl), rows: [.products[:12][] | select(.category == $p.category) | {pk: "PRODUCT#\(.sku)", amount: .price}]}),
          (.orders[0] | {args: ["GSI1", "gsi1pk", "PAYMENT#\(.paymentRef)"], rows: [{pk: "ORDER#\(.orderId)", amount: .total}]})
        args: .args
        checks:
          - name: same-answers
            returns: {rows: .rows, id: pk}
            advice: Each index must hold its items. The crawler needs a product's price, and checkout needs an order's total.
          - name: within-capacity
            never: |
              [answer("table.json")] | flatten[] | (select(.BillingMode == "PAY_PER_REQUEST") | "The table is on demand"),
                ([.GlobalSecondaryIndexes[]?.ProvisionedThroughput.ReadCapacityUnits | numbers] | add | select(. > 50) | "The indexes have \(.) RCU in all")
            advice: Keep provisioned capacity, with at most 50 RCU for all the indexes together.
wrong:
  buys-more: within-capacity
  more-on-the-table: checkout-safe
  starves-the-crawler: crawler-served
  starves-checkout: checkout-safe
  nearly-enough: checkout-safe
