aws dynamodb update-table --table-name Orders \
  --attribute-definitions AttributeName=queueKey,AttributeType=S \
    AttributeName=placedAt,AttributeType=S \
  --global-secondary-index-updates '[{"Create": {"IndexName": "byQueue",
    "KeySchema": [{"AttributeName": "queueKey", "KeyType": "HASH"},
                  {"AttributeName": "placedAt", "KeyType": "RANGE"}],
    "Projection": {"ProjectionType": "ALL"}}}]' > /dev/null

# index FIELD prints one field of byQueue's description.
index() {
  aws dynamodb describe-table --table-name Orders --output text \
    --query "Table.GlobalSecondaryIndexes[?IndexName=='byQueue'].$1"
}

# TODO: This loop ends too early. Wait until the index is ready.
while [ "$(index Backfilling)" = True ]; do sleep 20; done

aws dynamodb query --table-name Orders --index-name byQueue \
  --key-condition-expression 'queueKey = :key' \
  --expression-attribute-values '{":key": {"S": "w-1#DELIVERED"}}' \
  --query 'Items[].orderId.S' --output text
