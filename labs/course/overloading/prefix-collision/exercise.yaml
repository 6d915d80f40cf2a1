version: 1
world: stock.yaml
hints:
  - "`>=` has no upper end, so it runs on into every type that sorts after orders."
  - Give the range an end that comes after every order and before `ORDER-HOLD` and `ORDERLINE`. Keep the `#` in it.
  - Use `gsi1sk BETWEEN :from AND :to`, with `ORDER#2027-04-01` and `ORDER#~`.
scenarios:
  - name: orders since 1 April
    steps:
      - script: answer
        checks:
          - name: only-orders
            returns:
              rows: |
                orders | map(select(.warehouseId == "w-1" and .placedAt >= "2027-04-01"))
                | map({pk: "ORDER#\(.orderId)", gsi1pk: "WAREHOUSE#w-1", gsi1sk: "ORDER#\(.placedAt)", total, status})
              id: pk
            advice: ORDER is also the start of ORDER-HOLD and ORDERLINE. Does your range end after every possible date, and still inside ORDER#?
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: A filter runs after the read. Can the key condition close the range at both ends?
equivalent:
  "script Query(GSI1) flip-order": The task asks for no order.
wrong:
  no-delimiter: only-orders
  april-only: only-orders
  filter: nothing-wasted
