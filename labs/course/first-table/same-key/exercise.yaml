version: 1
world: ../products.yaml
hints:
  - No two items can have the same primary key.
  - PutItem does not look at the old item before it writes.
  - After a PutItem, the item has exactly the attributes that you sent.
predict:
  question: What happens to p-2?
  measure: |
    [items("Products")[] | select(.productId == "p-2")]
    | if requests[0].error then "refused" elif length == 2 then "two" elif .[0].title then "merged" else "replaced" end
  reference: '"replaced"'
  choices:
    - value: refused
      text: Nothing. DynamoDB refuses the duplicate key
      why: An INSERT in SQL fails on a duplicate key. A PutItem does not fail. It replaces the old item.
    - value: merged
      text: Its price changes, and it keeps its title and color
      why: That is what UPDATE does in SQL. A PutItem keeps nothing of the old item.
    - value: replaced
      text: It is replaced, and has no title and no color
    - value: two
      text: The table has two items with the key p-2
      why: No two items can have the same primary key. The new item takes the place of the old one.
scenarios:
  - name: writing p-2 again
    steps:
      - {script: put.sh, mayThrow: true}
