# The COUNT only checks the Query before it.
for wanted in ALL_ATTRIBUTES COUNT; do
  aws dynamodb query --table-name Orders --select "$wanted" \
    --key-condition-expression 'customerId = :c' \
    --expression-attribute-values '{":c": {"S": "c-42"}}'
done
