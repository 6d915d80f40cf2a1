aws dynamodb scan --table-name Orders --index-name escalated --limit 100
