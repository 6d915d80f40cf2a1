aws dynamodb put-item --table-name Orders --item 'orderId={S=o-3}'
lab step
lab step
lab step
aws dynamodb query --table-name Orders --index-name byCustomer \
  --key-condition-expression 'customerId = :c' \
  --expression-attribute-values '{":c": {"S": "c-new"}}'
