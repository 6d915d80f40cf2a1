version: 1
world: ../indexed.yaml
figures: {first: wanted.orderId}
hints:
  - The two orders have different primary keys in the table.
  - An index entry holds the key of the table as well as the key of the index.
  - Nothing is replaced, and nothing is refused. The two entries have different values of `orderId`.
predict:
  question: What happens when the shop saves o-1, and then Queries GSI3 for MKT-70315?
  measure: |
    if requests[0].error then "refused"
    else calls[1].result | if length == 2 then "both" elif .[0].orderId == "o-1" then "new" else "old" end end
  reference: '"both"'
  choices:
    - value: refused
      text: The PutItem is refused, because the reference is in use
      why: An index never checks that its keys are unique. Only the primary key of the table is unique.
    - value: new
      text: The PutItem works, and the Query returns only the new order
      why: A PutItem replaces only an item with the same primary key. These two orders have different primary keys.
    - value: old
      text: The PutItem works, and the Query returns only the old order
      why: Every item that has the key attribute of the index gets an entry, even if another item has the same value.
    - value: both
      text: The PutItem works, and the Query returns both orders
scenarios:
  - name: storing the order again
    steps:
      - {script: resend.sh, mayThrow: true}
      - settle: true
      - script: look-up.sh
