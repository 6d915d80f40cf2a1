aws dynamodb scan --table-name Orders \
  --filter-expression 'warehouseId = :w' \
  --expression-attribute-values '{":w": {"S": "w-6"}}'
