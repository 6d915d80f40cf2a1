version: 1
world: world.yaml
needs: [partiql]
figures:
  orders: orders | length
  read: requests | map(.read) | add
hints:
  - text: The statement reads from the table, and `customerId` is not the table's partition key.
    check: no-scan
  - text: DynamoDB never chooses an index for you. Name it after FROM.
    check: no-scan
  - Write `FROM "Orders"."byCustomer"`, with the double quotes.
scenarios:
  - name: selecting the delivered orders of c-42
    steps:
      - script: answer
        checks:
          - name: right-orders
            returns: {rows: 'orders | map(select(.customerId == "c-42" and .status == "DELIVERED") | {orderId})', id: orderId}
            advice: Return all the DELIVERED orders of c-42, and no others. A limit counts the items that are read, not those that match.
          - name: no-scan
            # Twice the customer's orders, so that an answer may look at them again.
            budget: {read: 'orders | map(select(.customerId == "c-42")) | 2 * length'}
            advice: >-
              Do not read other customers' orders. After FROM, name a table or index whose partition key is the customer.
              Test that key with = or IN.
          - name: one-customer
            never: |
              (orders | map(select(.customerId == "c-42")) | length) as $theirs
              | first(requests[] | select(.read > $theirs)) | "One request read \(.read) orders, but c-42 has \($theirs)"
            advice: Read only the orders of c-42. The WHERE must name no other customer.
wrong:
  prefix-of-the-key: no-scan
  by-status: no-scan
  everything-of-theirs: right-orders
  first-fifty: right-orders
