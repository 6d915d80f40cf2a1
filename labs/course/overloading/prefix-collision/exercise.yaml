version: 1
world: stock.yaml
hints:
  - text: "`>=` has no upper end. So the Query also reads every type that sorts after the orders."
    check: only-orders
  - Give the range an end that sorts after every order, and before `ORDER-HOLD` and `ORDERLINE`. The end must contain the `#`.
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
            advice: >-
              Return every order of w-1 from 1 April 2027 on, and nothing else. The range must include every later date, but
              not ORDER-HOLD or ORDERLINE.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: >-
              Read only the items that you return. Give the range both ends in the key condition, because a filter runs
              after the read.
equivalent:
  "script Query(GSI1) flip-order": The task asks for no order.
wrong:
  no-delimiter: only-orders
  april-only: only-orders
  filter: nothing-wasted
