aws dynamodb scan --table-name Orders --index-name byWarehouse \
  --filter-expression 'warehouseId = :w' --expression-attribute-values ':w={S=w-6}'
