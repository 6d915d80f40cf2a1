aws dynamodb scan --table-name Orders --select COUNT
