aws dynamodb query --table-name Books \
  --key-condition-expression 'author = :a' \
  --expression-attribute-values '{":a": {"S": "Austen"}}'
