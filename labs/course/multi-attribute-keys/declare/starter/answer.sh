# TODO: Add region, priority and dueAt to the definitions and to KeySchema.
aws dynamodb update-table --table-name Cases \
  --attribute-definitions \
    AttributeName=tenantId,AttributeType=S \
    AttributeName=status,AttributeType=S \
  --global-secondary-index-updates '[{"Create": {
    "IndexName": "byQueue",
    "KeySchema": [
      {"AttributeName": "tenantId", "KeyType": "HASH"},
      {"AttributeName": "status", "KeyType": "RANGE"}
    ],
    "Projection": {"ProjectionType": "ALL"}
  }}]'
