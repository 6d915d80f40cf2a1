aws dynamodb query --table-name Orders \
  --key-condition-expression 'customerId = :c' \
  --filter-expression '___ = :s' \
  --expression-attribute-names '{"#s": "___"}' \
  --expression-attribute-values \
    '{":c": {"S": "c-42"}, ":s": {"S": "DELIVERED"}}'
