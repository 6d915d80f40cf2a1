aws dynamodb scan --table-name Books
