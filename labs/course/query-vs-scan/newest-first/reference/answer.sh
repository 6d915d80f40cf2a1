aws dynamodb query --table-name Orders --no-scan-index-forward \
  --key-condition-expression \
    'customerId = :c AND begins_with(timeAndId, :m)' \
  --expression-attribute-values \
    '{":c": {"S": "c-42"}, ":m": {"S": "2027-03"}}'
