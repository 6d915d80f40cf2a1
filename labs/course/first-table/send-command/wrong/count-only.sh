aws dynamodb scan --table-name Products --select COUNT
