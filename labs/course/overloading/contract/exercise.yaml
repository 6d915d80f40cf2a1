version: 1
world: running.yaml
defs: |
  def wrong($right): misstated("contract.yaml"; $right)[];
  def said($field): answer("contract.yaml") | (objects | .[$field]) // null;
  def gsi: tables[0].Indexes[0];
  def peak: 300 * 0.4 * ([requests[].charges[] | select(.index == "GSI1").wcu] | add);
figures: {peak: peak}
hints:
  - A service writes to the index only if its items have the index's keys. A change of an index key costs two index writes.
  - One order needs 3 index writes. For the lag, remember what AWS promises. For the alarm, choose the metric that can name an index.
  - The peak is 300 × 0.4 × 3. The lag has no limit. Watch WriteThrottleEvents, and delete the old index last.
scenarios:
  - name: holding the contract against the table
    steps:
      - script: one-order.sh
        checks:
          - name: owned
            never: ("owner", "purpose") | select(said(.) | (strings | test("\\S")) // false | not) | "The contract gives no \(.)"
            advice: Write a few words for both owner and purpose.
          - name: writers
            never: 'wrong({writers: [items("Shop")[] | select(.gsi1pk and .gsi1sk).writtenBy]})'
            advice: List every service that has at least one item with the index's keys, and no other service.
          - name: shape
            never: 'wrong(gsi | {partitionKey: .PartitionKey, sortKey: .SortKey, projection: .Projection, nonKeyAttributes: .NonKey})'
            advice: Copy the keys and the projection from KeySchema and Projection in describe-table.
          - name: staleness
            never: 'wrong({lagLimit: "no-limit"})'
            advice: Give the limit that AWS promises. A GSI is usually less than a second behind, but that is not a promise.
          - name: heat
            never: 'wrong({peakKeyWCU: peak})'
            advice: >-
              Count only the orders of w-1, and only the index's WCU for the put and the update. A change of key is a delete
              and a put.
          - name: heat-limit
            never: said("reshardAtWCU") | select((tonumber? // 0) | . <= peak or . >= 1000) | "reshardAtWCU is \(. // "empty")"
            advice: Write a number above today's peak, and below the 1,000 WCU that one partition takes.
          - name: watched
            never: 'wrong({alarmMetric: "WriteThrottleEvents", alarmDimensions: ["TableName", "GlobalSecondaryIndexName"]})'
            advice: >-
              The alarm must watch this index. ThrottledRequests cannot name an index, and there is no metric for lag.
              TableName alone leaves out the GSIs.
          - name: migration
            never: |
              said("migration") | (arrays // [tostring | splits("[ ,]+")]) as $steps
              | def at($step): $steps | index([$step]);
                (("create-index", "write-new-keys", "backfill", "wait-for-active", "switch-readers", "delete-old-index") | select(at(.) == null) | "The migration lacks \(.)"),
                (["write-new-keys", "backfill"], ["create-index", "wait-for-active"], ["backfill", "switch-readers"], ["wait-for-active", "switch-readers"], ["switch-readers", "delete-old-index"]
                  | select(at(.[1]) != null and at(.[0]) > at(.[1])) | "The migration has \(.[1]) before \(.[0])")
            advice: >-
              List all six steps. The writers must add the new keys before the backfill starts. The readers need a complete
              index at all times.
wrong:
  every-service: writers
  promises-a-second: staleness
  one-write-a-change: heat
  table-alarm: watched
  backfill-first: migration
  no-owner: owned
  no-warning: heat-limit
  projects-all: shape
