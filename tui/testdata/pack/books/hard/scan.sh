aws dynamodb scan --table-name Books \
  --filter-expression 'author = :a' \
  --expression-attribute-values '{":a": {"S": "Verne"}}'
