aws dynamodb get-item --table-name Products \
  --key '{"productId": {"S": "___"}}'
