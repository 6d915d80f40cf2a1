aws dynamodb query --table-name Orders \
  --key-condition-expression 'customerId = :c' --filter-expression 'status = :s' \
  --expression-attribute-values ':c={S=c-42},:s={S=DELIVERED}'
