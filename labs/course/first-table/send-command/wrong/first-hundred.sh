aws dynamodb scan --table-name Products --max-items 100
