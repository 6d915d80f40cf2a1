version: 1
world: ../shop.yaml
explore: {hold: [indexes, replicas]}
defs: |
  # The same customer with orders that are years apart, so that no fixed range of dates holds the newest three.
  def spread: [(newest($r.orders)[] | .placedAt |= "2019" + .[4:]), ($r.incoming[0] | .orderId = "o-1" | .placedAt |= "2101" + .[4:])];
hints:
  - >-
    The table allows a strongly consistent read, but it sorts by `orderId`. You need the index that sorts by date and also
    allows such a read.
  - A read of an LSI is eventually consistent, unless you ask for a strongly consistent one.
  - Use `--index-name localByDate` and add `--consistent-read`.
scenarios:
  - name: listing straight after a new order
    steps:
      - hold: [indexes, replicas]
      - {call: save, in: ../shop.mjs, as: checkout, each: '.incoming[0]'}
      - script: answer
        checks:
          - name: three-newest
            returns: {rows: 'newest(.orders + .incoming[:1]) | map({orderId, placedAt})', id: orderId, order: placedAt, first: 3}
            advice: >-
              Return the three newest orders, starting with the one that was just placed. This needs a strongly consistent
              read, sorted by placedAt.
          - &budget
            name: read-budget
            budget: {read: 3}
            advice: Read only three items. Read the index backwards, and stop with --limit.
      - {call: save, in: ../shop.mjs, as: checkout, each: 'spread[]'}
      - script: answer
        checks:
          - name: three-newest
            returns: {rows: 'newest(spread + .incoming[:1]) | map({orderId, placedAt})', id: orderId, order: placedAt, first: 3}
            advice: Return the three newest orders, whatever their dates are. The key condition needs only the customer.
          - *budget
wrong:
  local-but-eventual: three-newest
  strong-table: three-newest
  strong-global: runs
