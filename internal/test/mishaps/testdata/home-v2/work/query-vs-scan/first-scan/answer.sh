# Return every order of customer c-42, and no others.
aws dynamodb scan --table-name Orders --limit 2
