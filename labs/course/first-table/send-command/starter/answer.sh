aws dynamodb ___ --table-name ___
