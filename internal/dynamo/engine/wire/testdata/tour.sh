# The client tour with the AWS CLI. It prints what clients_test.go expects of every client.
set -eu
aws dynamodb create-table --table-name tour --billing-mode PAY_PER_REQUEST \
  --attribute-definitions AttributeName=id,AttributeType=S --key-schema AttributeName=id,KeyType=HASH >/dev/null
aws dynamodb wait table-exists --table-name tour

order() { printf '{"PutRequest":{"Item":{"id":{"S":"%s"},"state":{"S":"%s"}}}}' "$1" "$2"; }
aws dynamodb batch-write-item --request-items "{\"tour\":[$(order a OPEN),$(order b DONE),$(order c OPEN)]}" >/dev/null

aws dynamodb update-table --table-name tour --attribute-definitions AttributeName=state,AttributeType=S \
  --global-secondary-index-updates '[{"Create":{"IndexName":"byState","Projection":{"ProjectionType":"ALL"},
    "KeySchema":[{"AttributeName":"state","KeyType":"HASH"}]}}]' \
  --query 'TableDescription.GlobalSecondaryIndexes[0].IndexStatus' --output text
status() { aws dynamodb describe-table --table-name tour --query 'Table.GlobalSecondaryIndexes[0].IndexStatus' --output text; }
until [ "$(status)" = ACTIVE ]; do :; done

aws dynamodb query --table-name tour --index-name byState --page-size 1 --key-condition-expression '#s = :s' \
  --expression-attribute-names '{"#s":"state"}' --expression-attribute-values '{":s":{"S":"OPEN"}}' \
  --query "join(' ', sort(Items[].id.S))" | tr -d '"'

aws dynamodb delete-table --table-name tour >/dev/null
aws dynamodb wait table-not-exists --table-name tour
echo deleted
