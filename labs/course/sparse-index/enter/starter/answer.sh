aws dynamodb update-item --table-name Orders \
  --key '{"orderId": {"S": "o-100042"}}' \
  --update-expression 'SET ___ = :t, ___ = :at' \
  --expression-attribute-values \
    '{":t": {"S": "SUPPORT"}, ":at": {"S": "2027-04-15T09:00:00Z"}}'
