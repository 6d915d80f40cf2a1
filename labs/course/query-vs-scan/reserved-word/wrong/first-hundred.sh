aws dynamodb query --table-name Orders --max-items 100 \
  --key-condition-expression 'customerId = :c' --filter-expression '#s = :s' \
  --expression-attribute-names '#s=status' --expression-attribute-values ':c={S=c-42},:s={S=DELIVERED}'
