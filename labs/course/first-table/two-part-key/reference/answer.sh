aws dynamodb get-item --table-name Orders --key '{
  "customerId": {"S": "c-2"},
  "orderDate": {"S": "2027-03-05"}}'
