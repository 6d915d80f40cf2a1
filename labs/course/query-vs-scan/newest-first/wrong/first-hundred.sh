aws dynamodb query --table-name Orders --no-scan-index-forward --limit 100 \
  --key-condition-expression 'customerId = :c AND begins_with(timeAndId, :month)' \
  --expression-attribute-values '{":c": {"S": "c-42"}, ":month": {"S": "2027-03"}}'
