aws dynamodb create-table --table-name Customers --billing-mode PAY_PER_REQUEST \
  --attribute-definitions AttributeName=customerId,AttributeType=S AttributeName=email,AttributeType=S \
  --key-schema AttributeName=customerId,KeyType=HASH
