aws dynamodb update-item --table-name Orders \
  --key '{"orderId": {"S": "o-100007"}}' \
  --update-expression '___'
