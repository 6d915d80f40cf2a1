aws dynamodb scan --table-name Orders ___
