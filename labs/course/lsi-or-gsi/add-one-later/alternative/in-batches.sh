aws dynamodb create-table --table-name OrdersV2 \
  --billing-mode PAY_PER_REQUEST --output off \
  --key-schema AttributeName=customerId,KeyType=HASH \
    AttributeName=orderId,KeyType=RANGE \
  --attribute-definitions AttributeName=customerId,AttributeType=S \
    AttributeName=orderId,AttributeType=S \
    AttributeName=total,AttributeType=N \
  --local-secondary-indexes '[{"IndexName": "byTotal",
    "KeySchema": [{"AttributeName": "customerId", "KeyType": "HASH"},
                  {"AttributeName": "total", "KeyType": "RANGE"}],
    "Projection": {"ProjectionType": "ALL"}}]'
aws dynamodb wait table-exists --table-name OrdersV2

aws dynamodb scan --table-name Orders |
  jq -c '.Items | range(0; length; 25) as $n | {OrdersV2: [{PutRequest: {Item: .[$n:$n + 25][]}}]}' |
  while read -r batch; do
    pause=0
    while [ "$batch" != "{}" ]; do
      sleep $pause
      pause=$((pause + 1))
      batch=$(aws dynamodb batch-write-item --request-items "$batch" | jq -c '.UnprocessedItems // {}')
    done
  done
