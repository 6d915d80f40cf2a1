# TODO: This Query misses an order that was placed a moment ago.
aws dynamodb query --table-name Orders --index-name globalByDate \
  --no-scan-index-forward --limit 3 \
  --key-condition-expression 'customerId = :c' \
  --expression-attribute-values '{":c": {"S": "c-42"}}'
