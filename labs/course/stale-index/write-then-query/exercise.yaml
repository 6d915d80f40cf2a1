version: 1
world: ../shop.yaml
explore: {hold: [indexes]}
hints:
  - A write waits for the table. It does not wait for the index.
  - A Query of an index reads only the index. It does not look at the table or the queue.
  - The write has finished, and the index does not have the order yet.
predict:
  question: The new order is still in the queue to the index. What happens?
  measure: |
    if requests[0].error then "write-waits" elif requests[1].error then "error"
    elif calls[0].result | any(.orderId == "o-1") then "found" else "missing" end
  reference: '"missing"'
  choices:
    - value: write-waits
      text: The put does not succeed until the index has the order
      why: A write succeeds as soon as the table has the item. A GSI gets it later.
    - value: missing
      text: The put succeeds, and the Query answers without the order
    - value: found
      text: The put succeeds, and the Query fetches the order from the table
      why: A Query of a GSI reads only that index. It never reads the table.
    - value: error
      text: The put succeeds, and the Query fails with an error
      why: The index does not know that it is behind, so the Query succeeds as usual.
scenarios:
  - name: writing, then querying at once
    steps:
      - hold: [indexes]
      - script: try.sh
