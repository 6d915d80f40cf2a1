aws dynamodb query --table-name Orders --index-name byWarehouse --no-scan-index-forward \
  --key-condition-expression '#w = :w' \
  --expression-attribute-names '#w=warehouseId' --expression-attribute-values ':w={S=w-6}'
