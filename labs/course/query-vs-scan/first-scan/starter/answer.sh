aws dynamodb scan --table-name Orders \
  --filter-expression '___ = :c' \
  --expression-attribute-values '{":c": {"S": "___"}}'
