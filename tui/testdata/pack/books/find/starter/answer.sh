# Name the table and the author.
aws dynamodb query --table-name ___ \
  --key-condition-expression 'author = :a' \
  --expression-attribute-values '{":a": {"S": "___"}}'
