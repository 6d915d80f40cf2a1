aws dynamodb create-table --table-name ___ \
  --attribute-definitions AttributeName=___,AttributeType=___ \
  --key-schema AttributeName=___,KeyType=HASH \
  --billing-mode PAY_PER_REQUEST
