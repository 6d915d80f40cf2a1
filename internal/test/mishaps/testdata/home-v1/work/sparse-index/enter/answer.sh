# Get o-100042 into the index "escalated".
aws dynamodb update-item --table-name Orders \
  --key '{"orderId": {"S": "o-100042"}}' \
  --update-expression 'SET isEscalated = :yes' \
  --expression-attribute-values '{":yes": {"BOOL": true}}'
