aws dynamodb scan --table-name Orders --filter-expression 'customerId = :c AND #s = :s' \
  --expression-attribute-names '#s=status' --expression-attribute-values ':c={S=c-42},:s={S=DELIVERED}'
