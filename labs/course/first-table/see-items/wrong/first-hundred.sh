aws dynamodb scan --table-name Products --limit 100
