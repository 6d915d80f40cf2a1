# One Query for the last day of February, and one for all of March.
for prefix in 2027-02-28 2027-03; do
  aws dynamodb query --table-name Orders \
    --key-condition-expression 'customerId = :c AND begins_with(sk, :prefix)' \
    --expression-attribute-values '{":c": {"S": "c-42"}, ":prefix": {"S": "ORDER#'"$prefix"'"}}'
done
