aws dynamodb query --table-name Orders --max-items 100 \
  --key-condition-expression 'customerId = :c' \
  --expression-attribute-values '{":c": {"S": "c-42"}}'
