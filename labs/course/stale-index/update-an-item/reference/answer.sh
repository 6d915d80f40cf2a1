aws dynamodb update-item --table-name Orders \
  --key '{"orderId": {"S": "o-100007"}}' \
  --update-expression 'SET warehouseId = :w' \
  --expression-attribute-values '{":w": {"S": "w-9"}}'
