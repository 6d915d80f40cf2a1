aws dynamodb get-item --table-name Orders --key '{"orderId": {"S": "o-100042"}}'
