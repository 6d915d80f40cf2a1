aws dynamodb update-item --table-name Orders \
  --key '{"orderId": {"S": "o-100007"}}' \
  --update-expression 'SET ___ = :w' \
  --expression-attribute-values '{":w": {"S": "___"}}'
