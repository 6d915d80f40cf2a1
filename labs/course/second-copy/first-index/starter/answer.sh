aws dynamodb update-table --table-name Orders \
  --attribute-definitions AttributeName=___,AttributeType=___ \
  --global-secondary-index-updates '[{"Create": {
    "IndexName": "byRef",
    "KeySchema": [{"AttributeName": "___", "KeyType": "HASH"}],
    "Projection": {"ProjectionType": "___"}
  }}]'
