aws dynamodb get-item --table-name Products --key '{"productId": {"S": "P-4"}}'
