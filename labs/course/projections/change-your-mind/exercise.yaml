version: 1
world: world.yaml
needs: [add-index]
defs: |
  def indexes: tables[] | select(.Name == "Orders").Indexes[] | select(.Status != "DELETING");
  def firstAt(f): requests("you") | map(f) | index(true);
  def updates($verb): any(.input.GlobalSecondaryIndexUpdates[]?; has($verb)) and (.error | not);
hints:
  - First create the new index, then wait, then read it. Delete the old index last.
  - text: "`wait table-exists` waits only for the table, which is `ACTIVE` long before the index. Ask for the index's own `IndexStatus`."
    check: asks-when-ready
  - >-
    Add `until [ "$(status)" = ACTIVE ]; do sleep 60; done` before the Query. End with an update-table that has
    `[{"Delete": {"IndexName": "byCustomer"}}]`.
scenarios:
  - name: replacing the index
    steps:
      - script: answer
        checks:
          - &totals-served
            name: totals-served
            returns: {rows: 'orders | map(select(.customerId == "c-42") | {orderId, total})', id: orderId}
            advice: >-
              The Query must return every order of c-42 with its total. The new index must hold total, and be ACTIVE
              before the Query.
          - name: from-the-index
            never: |
              select(requests("you") | map(select(.rows)) | last | .index != "byCustomerV2")
              | "Your last read was not of byCustomerV2"
            advice: The page must use the new index. Name it with --index-name.
          - name: same-keys
            never: |
              first(indexes | select(.Name == "byCustomerV2")) // {} | select([.PartitionKey, .SortKey] != [["customerId"], ["placedAt"]])
              | if .Name then "byCustomerV2 is keyed by \(.PartitionKey + .SortKey | join(" and "))"
                else "The table has no byCustomerV2" end
            advice: The page still lists a customer's orders by date. Keep the keys, and change only the projection.
          - name: asks-when-ready
            never: |
              firstAt(updates("Create")) as $created | firstAt(.index == "byCustomerV2" and (.error | not)) as $read
              | select($created and $read) | requests("you")[$created:$read]
              | select(any(.op == "DescribeTable" or .index == "byCustomerV2") | not)
              | "Your script read byCustomerV2 without ever asking whether it was ready"
            advice: A fixed sleep can be too short for a large table. Call status until it says ACTIVE.
          - name: asks-often
            cost: true
            never: |
              requests("you") | (first(.[] | select(.index == "byCustomerV2" and (.error | not))).ms - .[0].ms) / 1000
              | select(. > 135) | "byCustomerV2 was ready after 60 seconds, and your script first read it after \(figure(round))"
            advice: You cannot know in advance how long a build takes. Sleep a little, ask, and repeat.
          - name: never-without-an-index
            never: |
              firstAt(.index == "byCustomerV2" and (.rows | length > 0)) as $read | firstAt(updates("Delete"))
              | select(. != null and . < ($read // infinite))
              | "byCustomer was deleted before byCustomerV2 had served a read"
            advice: The page needs the old index until it uses the new one. Delete the old index last.
          - &old-index-gone
            name: old-index-gone
            never: 'indexes | select(.Name == "byCustomer") | "The table still has byCustomer"'
            advice: You pay to write and store an index even if nobody reads it. Delete it with a second update-table.
  - name: replacing the index of a table that takes longer to copy
    backfill: 359m
    steps:
      - script: answer
        checks:
          - *totals-served
          - *old-index-gone
          - name: keeps-asking
            cost: true
            never: |
              requests("you") | map(.ms) | first(range(1; length) as $i | (.[$i] - .[$i - 1]) / 1000 | select(. > 65))
              | "Your script slept for \(figure(round)) seconds between two requests"
            advice: Sleep for at most 60 seconds between tries, even when the build takes a long time.
wrong:
  gives-up: totals-served
  doubling-sleep: keeps-asking
  long-sleep: asks-often
  waits-for-the-table: totals-served
  keeps-both: old-index-gone
  deletes-first: never-without-an-index
  fixed-sleep: asks-when-ready
