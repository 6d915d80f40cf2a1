aws dynamodb query --table-name Orders --index-name byWarehouse --limit 100 \
  --key-condition-expression 'warehouseId = :w' --expression-attribute-values ':w={S=w-6}'
