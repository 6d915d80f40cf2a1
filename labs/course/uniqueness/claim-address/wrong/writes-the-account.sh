aws dynamodb put-item --table-name Users \
  --condition-expression 'attribute_not_exists(pk)' \
  --item '{"pk": {"S": "EMAIL#'"$EMAIL"'"}, "userId": {"S": "'"$USER_ID"'"}}'
aws dynamodb put-item --table-name Users --item "pk={S=USER#$USER_ID},email={S=$EMAIL}"
