aws dynamodb put-item --table-name Products --item '{"productId": {"S": "p-2"}, "price": {"N": "9"}}'
