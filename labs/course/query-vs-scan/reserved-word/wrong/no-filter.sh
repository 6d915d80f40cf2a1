aws dynamodb query --table-name Orders \
  --key-condition-expression 'customerId = :c' --expression-attribute-values ':c={S=c-42}'
