version: 1
world: ../shop.yaml
explore: {hold: [indexes]}
hints:
  - Think about what the index holds before the change reaches it.
  - Waiting does not move the queue. A change can stay there for any length of time.
  - The old entry stays in the index until the new entry replaces it.
predict:
  question: What does the Query show for o-100042?
  measure: |
    calls[0].result | map(select(.orderId == "o-100042").status | ascii_downcase)
    | if length == 0 then "absent" elif length > 1 then "both" else .[0] end
  reference: order("o-100042").status | ascii_downcase
  choices:
    - value: cancelled
      text: The order, with the status CANCELLED
      why: Five seconds is usually enough, but no wait is always enough. The change was still in the queue.
    - value: absent
      text: No row for the order at all
      why: The index does not know that a change is coming, so it keeps the old entry.
    - value: both
      text: Two rows, one with each status
      why: A change in the queue is not in the index yet, so a Query cannot see it.
    - value: paid
      text: The order, with the status PAID
scenarios:
  - name: updating, sleeping, then querying
    steps:
      - hold: [indexes]
      - script: try.sh
