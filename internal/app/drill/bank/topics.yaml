# What the drills cover, which labs teach it, and which exams ask about it.
#
# The statement numbers come from third-party transcriptions of AWS's exam
# guides, and the topics were matched to exams by judgement. Check the current
# guide before you rely on either.
version: 1

exams:
  - {id: DVA-C03, title: Developer - Associate, statements: ["1.3.2", "1.3.4", "4.3.5"]}
  - {id: SAA-C03, title: Solutions Architect - Associate, statements: ["3.3", "4.3"]}
  - {id: DEA-C01, title: Data Engineer - Associate, statements: ["1.1.9", "2.1.1", "2.1.2", "2.4.1", "2.4.5"]}

# A lab may teach several topics. Mistakes in it count towards each of them.
topics:
  - id: keys
    title: Keys and sort order
    labs: [sort-keys, multi-attribute-keys, first-table]
    exams: [DVA-C03, DEA-C01]
  - id: queries
    title: Query, Scan and paging
    labs: [query-vs-scan, pagination]
    exams: [DVA-C03, SAA-C03, DEA-C01]
  - id: indexes
    title: GSIs, LSIs and projections
    labs: [second-copy, projections, lsi-or-gsi]
    exams: [DVA-C03, SAA-C03, DEA-C01]
  - id: sparse
    title: Sparse and shared indexes
    labs: [sparse-index, overloading, work-queue]
    exams: [DVA-C03, DEA-C01]
  - id: consistency
    title: Consistency and conditions
    labs: [stale-index, uniqueness]
    exams: [DVA-C03, SAA-C03]
  - id: capacity
    title: Capacity units
    labs: [write-cost, query-vs-scan]
    exams: [DVA-C03, SAA-C03, DEA-C01]
  - id: partitions
    title: Hot keys and throttling
    labs: [sharded-status, hot-keys, back-pressure]
    exams: [DVA-C03, SAA-C03, DEA-C01]
  - id: cost
    title: Index cost and the bill
    labs: [write-cost, projections, when-not-to-index]
    exams: [SAA-C03, DEA-C01]
  - id: operations
    title: Index changes and access
    labs: [backfill, tenancy]
    exams: [DVA-C03, DEA-C01]
  - id: modelling
    title: Access patterns
    labs: [when-not-to-index, second-copy, capstone-orders, capstone-cases]
    exams: [DVA-C03, SAA-C03, DEA-C01]
