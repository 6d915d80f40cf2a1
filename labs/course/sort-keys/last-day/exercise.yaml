version: 1
world: shop.yaml
hints:
  - Which sorts first, `ORDER#2027-03-31` or `ORDER#2027-03-31T09:00:00Z#o-1`?
  - You need a string after every key of 31 March, and before every key of 1 April.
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
            advice: Keys go on after the date, and after the time too. Is your upper end past the last possible key of 31 March, and before the first of 1 April?
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: A filter trims the result after the read. Can the key condition stop at the right place by itself?
wrong:
  first-second: both-days-included
  first-hundred: both-days-included
  last-second: both-days-included
  open-ended: nothing-wasted
  into-april: both-days-included
