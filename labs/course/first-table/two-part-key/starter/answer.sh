aws dynamodb get-item --table-name Orders --key '{
  "customerId": {"S": "___"},
  "___": {"S": "___"}}'
