aws dynamodb query --table-name Orders \
  --key-condition-expression \
    'customerId = :c AND ___(timeAndId, :m)' \
  --expression-attribute-values \
    '{":c": {"S": "c-42"}, ":m": {"S": "___"}}'
