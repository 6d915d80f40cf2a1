# TODO: Leave out the offers that have expired at $NOW.
aws dynamodb query --table-name Offers \
  --key-condition-expression 'officerId = :o' \
  --expression-attribute-values '{":o": {"S": "off-7"}}'
