version: 1
world: ../products.yaml
hints:
  - The three blanks are the title, the type of the price, and the price.
  - The price is a number, so its type is `N`.
  - 'The title is `{"S": "Hat"}`, and the price is `{"N": "15"}`.'
scenarios:
  - name: adding the hat
    steps:
      - script: answer
        checks:
          - name: hat-added
            state:
              what: The table
              view: items("Products")
              rows: 'products + [{productId: "p-7", title: "Hat", price: 15}]'
              id: productId
            advice: Add p-7 with the title Hat (type S) and the price 15 (type N). Leave the other products as they are.
wrong:
  price-as-string: hat-added
  no-price: hat-added
  replaces-the-tea: hat-added
  number-without-quotes: runs
waive:
  every-page: Pages are taught later, in query-vs-scan/every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
