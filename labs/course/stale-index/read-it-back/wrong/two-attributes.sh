aws dynamodb get-item --table-name Orders --consistent-read --key 'orderId={S=o-100042}' \
  --projection-expression 'orderId, #s' --expression-attribute-names '#s=status'
