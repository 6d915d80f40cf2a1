aws dynamodb scan --table-name Products
