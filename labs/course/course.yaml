version: 1
id: ddblab
title: DynamoDB keys and indexes
labs:
  - first-table
  - query-vs-scan
  - second-copy
  - stale-index
  - sparse-index
  - sharded-status
  - sort-keys
  - pagination
  - projections
  - write-cost
  - uniqueness
  - lsi-or-gsi
  - multi-attribute-keys
  - overloading
  - work-queue
  - back-pressure
  - hot-keys
  - backfill
  - tenancy
  - when-not-to-index
  - capstone-orders
  - capstone-cases
paths:
  - id: workshop
    title: 90-minute workshop
    summary: Learn the basics. Then see and fix four mistakes that often appear only in production. The last lab is homework.
    labs: [first-table, query-vs-scan, stale-index, sparse-index, sharded-status]
  - id: exam
    title: Exam preparation
    summary: Learn what the AWS associate exams ask about keys, indexes, consistency and capacity.
    labs: [first-table, query-vs-scan, second-copy, stale-index, sparse-index, sharded-status, sort-keys,
           pagination, projections, write-cost, uniqueness, lsi-or-gsi, back-pressure]
