aws dynamodb query --table-name Orders --max-items 50 \
  --key-condition-expression 'customerId = :c' \
  --expression-attribute-values '{":c": {"S": "c-42"}}'
