aws dynamodb scan --table-name Products \
  --filter-expression 'productId = :p' \
  --expression-attribute-values '{":p": {"S": "p-4"}}'
