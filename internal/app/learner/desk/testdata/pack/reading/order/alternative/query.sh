aws dynamodb query --table-name Orders --key-condition-expression 'orderId = :id' \
  --expression-attribute-values '{":id": {"S": "o-100042"}}'
