aws dynamodb query --table-name Orders \
  --key-condition-expression 'customerId = :c' --filter-expression 'title = :t' \
  --expression-attribute-values '{":c": {"S": "c-2"}, ":t": {"S": "Book"}}'
