aws dynamodb query --table-name Orders \
  --key-condition-expression '#customer = :c' --filter-expression '#status IN (:s)' \
  --expression-attribute-names '#customer=customerId,#status=status' \
  --expression-attribute-values ':c={S=c-42},:s={S=DELIVERED}'
