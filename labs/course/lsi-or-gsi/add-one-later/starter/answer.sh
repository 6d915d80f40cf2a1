# TODO: Add the LSI byTotal and its attribute to this command.
aws dynamodb create-table --table-name OrdersV2 \
  --billing-mode PAY_PER_REQUEST --output off \
  --key-schema AttributeName=customerId,KeyType=HASH \
    AttributeName=orderId,KeyType=RANGE \
  --attribute-definitions AttributeName=customerId,AttributeType=S \
    AttributeName=orderId,AttributeType=S
aws dynamodb wait table-exists --table-name OrdersV2

aws dynamodb scan --table-name Orders --consistent-read | jq -c '.Items[]' |
  while read -r item; do
    aws dynamodb put-item --table-name OrdersV2 --item "$item"
  done
