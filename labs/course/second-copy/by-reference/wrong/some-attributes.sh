aws dynamodb query --table-name Orders --index-name GSI3 \
  --key-condition-expression 'externalRef = :ref' \
  --projection-expression 'orderId, externalRef, customerId, #total' \
  --expression-attribute-names '{"#total": "total"}' \
  --expression-attribute-values '{":ref": {"S": "MKT-70315"}}'
