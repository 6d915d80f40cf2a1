aws dynamodb query --table-name Orders --index-name byPayment \
  --key-condition-expression 'paymentRef = :p' \
  --expression-attribute-values '{":p": {"S": "pay-1"}}'
