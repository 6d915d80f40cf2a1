version: 1
world: world.yaml
needs: [partiql]
figures:
  orders: orders | length
  read: requests | map(.read) | add
hints:
  - Is `customerId` the partition key of what the statement reads from?
  - DynamoDB never chooses an index for you. Name it after FROM.
  - Write `FROM "Orders"."byCustomer"`, with the double quotes.
scenarios:
  - name: selecting the delivered orders of c-42
    steps:
      - script: answer
        checks:
          - name: right-orders
            returns: {rows: 'orders | map(select(.customerId == "c-42" and .status == "DELIVERED") | {orderId})', id: orderId}
            advice: Return all the orders that are both of c-42 and DELIVERED. A limit counts what is read, not what matches.
          - name: no-scan
            # Twice the customer's orders, so that an answer may look at them again.
            budget: {read: 'orders | map(select(.customerId == "c-42")) | 2 * length'}
            advice: Is there an = or IN on the partition key of the table or index after FROM, and is that key the customer?
          - name: one-customer
            never: |
              (orders | map(select(.customerId == "c-42")) | length) as $theirs
              | first(requests[] | select(.read > $theirs)) | "One request read \(.read) orders, but c-42 has \($theirs)"
            advice: Does the key condition name c-42, and nobody else?
wrong:
  prefix-of-the-key: no-scan
  by-status: no-scan
  everything-of-theirs: right-orders
  first-fifty: right-orders
