version: 1
world: shop.yaml
hints:
  - text: "`ORDER#2027-03-31` sorts before `ORDER#2027-03-31T09:00:00Z#o-1`, so that order is outside the range."
    check: both-days-included
  - You need a string that sorts after every key of 31 March, and before every key of 1 April.
  - End the range at `ORDER#2027-04-01`.
scenarios:
  - name: reading the statement
    steps:
      - script: answer
        checks:
          - name: both-days-included
            returns:
              rows: |
                orders | map(select(.customerId == "c-42" and .placedAt >= "2027-02-28" and .placedAt < "2027-04"))
                | sort_by(.placedAt)
              id: orderId
              order: placedAt
            advice: >-
              Return the orders from 28 February to 31 March, oldest first. A key continues after its date and its time.
              The range must end after every key of 31 March, and before every key of 1 April.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: A filter runs after the read. Make the key condition select exactly these orders.
wrong:
  first-second: both-days-included
  first-hundred: both-days-included
  last-second: both-days-included
  open-ended: nothing-wasted
  into-april: both-days-included
