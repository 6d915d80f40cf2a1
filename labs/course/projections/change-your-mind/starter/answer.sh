# TODO: make the new index hold total.
aws dynamodb update-table --table-name Orders --output off \
  --attribute-definitions AttributeName=customerId,AttributeType=S \
    AttributeName=placedAt,AttributeType=S \
  --global-secondary-index-updates '[{"Create": {
    "IndexName": "byCustomerV2",
    "KeySchema": [{"AttributeName": "customerId", "KeyType": "HASH"},
                  {"AttributeName": "placedAt", "KeyType": "RANGE"}],
    "Projection": {"ProjectionType": "KEYS_ONLY"}
  }}]'

# Prints the new index's status: CREATING, and later ACTIVE.
status() {
  aws dynamodb describe-table --table-name Orders --output text --query \
    "Table.GlobalSecondaryIndexes[?IndexName=='byCustomerV2'].IndexStatus"
}

# TODO: wait for ACTIVE before this Query, and delete byCustomer after it.
aws dynamodb query --table-name Orders --index-name byCustomerV2 \
  --key-condition-expression 'customerId = :c' \
  --expression-attribute-values '{":c": {"S": "c-42"}}'
