aws dynamodb update-item --table-name Orders \
  --key '{"orderId": {"S": "o-100042"}}' \
  --update-expression 'SET #s = :packed' \
  --condition-expression '#s = :paid' \
  --expression-attribute-names '{"#s": "status"}' \
  --expression-attribute-values \
    '{":packed": {"S": "PACKED"}, ":paid": {"S": "PAID"}}'
