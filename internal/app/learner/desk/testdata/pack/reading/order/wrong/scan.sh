aws dynamodb scan --table-name Orders --filter-expression 'orderId = :id' \
  --expression-attribute-values '{":id": {"S": "o-100042"}}'
