aws dynamodb query --table-name Orders \
  --key-condition-expression 'warehouseId = :w' --expression-attribute-values ':w={S=w-6}'
