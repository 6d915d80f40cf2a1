version: 1
world: ../newest-first/month-ends.yaml
hints:
  - text: The first blank is the name of a test. The second blank is the text to look for.
    check: all-of-march
  - Use the test `begins_with`. All the keys of March 2027 start with the same seven characters.
  - The two blanks are `begins_with` and `2027-03`.
scenarios:
  - name: reading March
    steps:
      - script: answer
        checks:
          - name: all-of-march
            returns:
              rows: everyOrder | map(select(.customerId == "c-42" and .placedAt[:7] == "2027-03"))
              id: orderId
            advice: The task asks for all the orders of c-42 from 1 March to the end of 31 March 2027, with all their attributes.
          - name: nothing-wasted
            budget: {readPerReturned: 1}
            advice: Only the key condition makes DynamoDB read fewer items. Test both customerId and timeAndId there.
wrong:
  filter-for-month: nothing-wasted
  percent-sign: all-of-march
  misses-last-day: all-of-march
  no-end: all-of-march
  first-hundred: all-of-march
waive:
  every-page: Pages are taught later in this lab, in every-page.
  every-batch: Batches are taught later, in stale-index/own-writes.
