aws dynamodb put-item --table-name Orders \
  --item '{"orderId": {"S": "o-1"}, "externalRef": {"S": "MKT-70315"}}'
