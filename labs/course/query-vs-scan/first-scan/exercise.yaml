version: 1
world: pages.yaml
figures:
  orders: .orders | length
  mine: ordersOf("c-42") | length
hints:
  - Start from the lesson's second command. Which attribute and which value have to change?
  - Filter on `customerId`, and leave out `--select COUNT` so that the items come back.
  - "Use `--filter-expression 'customerId = :c'` with `--expression-attribute-values '{\":c\": {\"S\": \"c-42\"}}'`."
scenarios:
  - name: reading the orders of c-42
    steps:
      - script: answer
        checks:
          - name: right-orders
            returns: {rows: ordersOf("c-42"), id: orderId}
            advice: >-
              Rows are counted as DynamoDB sends them, before --query or jq. Does your request keep
              the whole items of c-42 only, and read on to the end without --limit, --max-items, --no-paginate or --select COUNT?
wrong:
  stops-early: right-orders
  whole-table: right-orders
  prefix: right-orders
  first-hundred: right-orders
  first-page: right-orders
waive:
  every-batch: Batches are taught later, in stale-index/own-writes.
  every-page: Pages are taught later, in query-vs-scan/every-page.
equivalent:
  "script Scan(Orders) shrink-limit": A loop that follows LastEvaluatedKey gets the same rows from smaller pages.
