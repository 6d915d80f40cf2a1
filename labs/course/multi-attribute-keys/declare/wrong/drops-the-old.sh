aws dynamodb update-table --table-name Cases \
  --global-secondary-index-updates '[{"Delete": {"IndexName": "byGlued"}}]'
sleep 60
aws dynamodb update-table --table-name Cases \
  --attribute-definitions \
    AttributeName=tenantId,AttributeType=S \
    AttributeName=region,AttributeType=S \
    AttributeName=status,AttributeType=S \
    AttributeName=priority,AttributeType=N \
    AttributeName=dueAt,AttributeType=S \
  --global-secondary-index-updates '[{"Create": {
    "IndexName": "byQueue",
    "KeySchema": [
      {"AttributeName": "tenantId", "KeyType": "HASH"},
      {"AttributeName": "region", "KeyType": "HASH"},
      {"AttributeName": "status", "KeyType": "RANGE"},
      {"AttributeName": "priority", "KeyType": "RANGE"},
      {"AttributeName": "dueAt", "KeyType": "RANGE"}
    ],
    "Projection": {"ProjectionType": "ALL"}
  }}]'
