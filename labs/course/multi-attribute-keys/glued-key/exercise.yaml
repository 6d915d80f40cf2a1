version: 1
world: ../glued.yaml
hints:
  - Look at which attributes the update changes.
  - The key attributes decide where an entry is. Its other attributes are copied from the item.
  - "`queueSk` still begins with `OPEN#`, and `status` is projected."
predict:
  question: Where does case-1042 appear?
  measure: |
    [requests[1:][].rows[] | select(.caseId == "case-1042") | "\(.queueSk | split("#")[0])-\(.status)" | ascii_downcase][0] // "nowhere"
  reference: '"open-closed"'
  choices:
    - value: open-closed
      text: Under OPEN#, with the status CLOSED
    - value: closed-closed
      text: Under CLOSED#, with the status CLOSED
      why: DynamoDB does not know that queueSk was made from status. queueSk did not change, so the entry did not move.
    - value: open-open
      text: Under OPEN#, with the status OPEN
      why: The entry did not move. But status is projected, so the new status was copied into the entry.
    - value: nowhere
      text: Nowhere, because its key does not match its status
      why: The item still has both key attributes, so it stays in the index.
scenarios:
  - name: closing the case, then listing both statuses
    steps:
      - script: close.sh
      - settle: true
      - script: list.sh
