aws dynamodb query --table-name Orders --limit 25 \
  --key-condition-expression 'customerId = :c' \
  --expression-attribute-values '{":c": {"S": "c-42"}}'
