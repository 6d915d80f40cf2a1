aws dynamodb scan --table-name Orders --max-items 100 \
  --filter-expression 'warehouseId = :w' \
  --expression-attribute-values '{":w": {"S": "w-6"}}'
