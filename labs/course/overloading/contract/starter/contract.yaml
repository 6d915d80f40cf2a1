# TODO: Fill in every field.
# Who decides about this index, and why it exists, in your own words.
owner: ""
purpose: ""
# The services that write entries into it, as [a, b].
writers:

partitionKey:
sortKey:
projection: # ALL, KEYS_ONLY or INCLUDE
nonKeyAttributes:

# The limit on its lag that AWS promises: 1s, 60s or no-limit.
lagLimit:

# WCU a second on the hottest index key at today's peak.
peakKeyWCU:
# The load on one key at which you will shard it. A partition takes 1,000.
reshardAtWCU:

# What shows that this index is refusing writes:
# ThrottledRequests, WriteThrottleEvents or IndexLag.
alarmMetric:
# One or more of TableName, GlobalSecondaryIndexName, Operation.
alarmDimensions:

# A change of keys needs a new index. Put these steps in a safe
# order. The backfill is your job that adds the new keys to old items.
migration:
  - backfill
  - create-index
  - delete-old-index
  - switch-readers
  - wait-for-active
  - write-new-keys
