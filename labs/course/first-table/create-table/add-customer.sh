aws dynamodb put-item --table-name Customers --item '{"customerId": {"S": "c-1"}}'
