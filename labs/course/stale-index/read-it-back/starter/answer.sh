aws dynamodb get-item --table-name Orders \
  --key '{"orderId": {"S": "___"}}' ___
