version: 1
world: ../empty.yaml
defs: |
  def wrong($right): misstated("decision.yaml"; $right)[];
  def wcu: requests | map(.wcu) | add;
  def indexWCU: [requests[].charges[] | select(.index == "queue").wcu] | add;
  def indexDollars: wcu * prices.millionWrites;
  def sqsDollars: 3 * prices.millionQueueRequests;
  def cheaper: if sqsDollars < indexDollars then "sqs" else "index" end;
figures:
  write: prices.millionWrites | tostring
  sqs: prices.millionQueueRequests * 100 | round | "\(. / 100 | floor).\(. % 100 + 100 | tostring[1:])"
  wcu: wcu
  ratio: indexDollars / sqsDollars * 10 | round / 10
  ceiling: 1000 / indexWCU
hints:
  - text: Run the three commands. See which of them also write to the index.
    check: measured
  - text: The put and the delete each write to the table and to the index. The update changes nothing that the index holds.
    check: measured
  - A job costs 2 + 1 + 2 WCU, and 2 of those go to the one index key. Then check for each workload whether SQS can do it.
scenarios:
  - name: one job through the index
    steps:
      - script: one-job.sh
        checks:
          - name: measured
            never: 'wrong({wcuPerJob: wcu})'
            advice: Add the WCU of the three commands, for both the table and the index.
          - name: priced
            never: 'wrong({indexDollarsPerMillionJobs: indexDollars, sqsDollarsPerMillionJobs: sqsDollars})'
            advice: Multiply the units or requests of one job by the price of a million. Write a plain number, such as 1.5.
          - name: ceiling
            never: 'wrong({mostJobsPerSecond: (1000 / indexWCU)})'
            advice: Only the index writes go to the key READY. Divide 1,000 by the index writes of one job.
          - name: plain-work
            never: 'wrong({thumbnails: cheaper, emails: cheaper})'
            advice: Both queues can do these jobs, so choose the cheaper one. Write sqs or index.
          - name: managed-work
            never: 'wrong({reviews: "index"})'
            advice: >-
              Managers must list the waiting reviews and change their priority. Choose the queue that allows this. Write sqs
              or index.
wrong:
  table-only: measured
  all-on-one-key: ceiling
  always-sqs: managed-work
  index-if-it-fits: plain-work
