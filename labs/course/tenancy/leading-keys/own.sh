key='{"pk": {"S": "'$TENANT'#case-1042"}}'
aws dynamodb put-item --table-name Cases --item "$key"
aws dynamodb get-item --table-name Cases --key "$key"
aws dynamodb update-item --table-name Cases --key "$key" --update-expression 'REMOVE title'
aws dynamodb batch-get-item --request-items '{"Cases": {"Keys": ['"$key"', {"pk": {"S": "'$TENANT'#7"}}]}}'
aws dynamodb query --table-name Cases --key-condition-expression 'pk = :p' \
  --expression-attribute-values '{":p": {"S": "'$TENANT'#case-1042"}}'
other='{"pk": {"S": "'$TENANT'#Note 7#a"}}'
aws dynamodb put-item --table-name Cases --item "$other"
aws dynamodb get-item --table-name Cases --key "$other"
