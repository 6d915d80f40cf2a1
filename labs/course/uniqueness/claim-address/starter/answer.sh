aws dynamodb put-item --table-name Users \
  --item '{"pk": {"S": "EMAIL#'"$EMAIL"'"}, "userId": {"S": "'"$USER_ID"'"}}' \
  --condition-expression '___'
