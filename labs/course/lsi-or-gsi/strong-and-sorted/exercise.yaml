version: 1
world: ../shop.yaml
explore: {hold: [indexes, replicas]}
defs: |
  # The same customer with orders that are years apart, so that no fixed range of dates holds the newest three.
  def spread: [(newest($r.orders)[] | .placedAt |= "2019" + .[4:]), ($r.incoming[0] | .orderId = "o-1" | .placedAt |= "2101" + .[4:])];
hints:
  - The table can be read strongly, but sorts by `orderId`. Which copy sorts by date and can be too?
  - A read of a local index is eventually consistent unless you ask otherwise.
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
            advice: The order just placed must come first. Which copy is sorted by placedAt and offers a strong read, and did you ask for one?
          - &budget
            name: read-budget
            budget: {read: 3}
            advice: Let the index sort, read it backwards, and stop after three with --limit.
      - {call: save, in: ../shop.mjs, as: checkout, each: 'spread[]'}
      - script: answer
        checks:
          - name: three-newest
            returns: {rows: 'newest(spread + .incoming[:1]) | map({orderId, placedAt})', id: orderId, order: placedAt, first: 3}
            advice: The newest orders may have any date. Does your key condition ask for more than the customer?
          - *budget
wrong:
  local-but-eventual: three-newest
  strong-table: three-newest
  strong-global: runs
