# TODO: Fill in every field.
# Write units for one job, table and index together.
wcuPerJob:

indexDollarsPerMillionJobs:
sqsDollarsPerMillionJobs:

# Every job passes through the index key READY. Its sort key only rises,
# so that key takes at most 1,000 WCU a second.
mostJobsPerSecond:

# sqs or index
thumbnails:
reviews:
emails:
