aws dynamodb update-item --table-name Cases --key '{"pk": {"S": "'"$PK"'"}}' \
  --update-expression 'ADD notes :one' --expression-attribute-values '{":one": {"N": "1"}}'
