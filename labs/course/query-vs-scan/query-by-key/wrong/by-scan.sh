aws dynamodb scan --table-name Orders \
  --filter-expression 'customerId = :c' \
  --expression-attribute-values '{":c": {"S": "c-42"}}'
