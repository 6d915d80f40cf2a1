# US dollars, for the Standard table class, before free tiers and discounts.
# Taken from third-party transcriptions of the AWS Price List; the provisioned, backup and stream
# rates were transcribed for us-east-2. Check https://aws.amazon.com/dynamodb/pricing/ before you budget.
date: "2026-09-11"
region: us-east-1
millionWrites: 0.625
millionReads: 0.125
storageGBMonth: 0.25
wcuHour: 0.00065
rcuHour: 0.00013
pitrGBMonth: 0.20
backupGBMonth: 0.10
millionStreamReads: 0.20
# An SQS standard queue, first tier, as quoted in March 2026 by https://cloudburn.io/blog/amazon-sqs-pricing.
# Check https://aws.amazon.com/sqs/pricing/.
millionQueueRequests: 0.40
