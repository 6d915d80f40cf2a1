aws dynamodb query --table-name Orders --index-name byCustomer \
  --key-condition-expression 'customerId = :c' \
  --expression-attribute-values '{":c": {"S": "c-new"}}'
lab step
lab step
lab step
