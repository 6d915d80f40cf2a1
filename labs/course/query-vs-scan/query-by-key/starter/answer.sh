aws dynamodb ___ --table-name Orders \
  --key-condition-expression 'customerId = :c' \
  --expression-attribute-values '{":c": {"S": "___"}}'
