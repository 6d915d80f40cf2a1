aws dynamodb update-table --table-name Orders \
  --attribute-definitions AttributeName=externalRef,AttributeType=S \
  --global-secondary-index-updates '[{"Create": {
    "IndexName": "byRef",
    "KeySchema": [{"AttributeName": "externalRef", "KeyType": "HASH"}],
    "Projection": {"ProjectionType": "INCLUDE", "NonKeyAttributes": [
      "customerId", "placedAt", "updatedAt", "status", "total", "warehouseId", "paymentRef", "lines", "address", "note"]}
  }}]'
