aws dynamodb update-item --table-name Orders \
  --key '{"orderId": {"S": "o-100042"}, "part": {"S": "___"}}' \
  --update-expression 'SET #l = :l' \
  --expression-attribute-names '{"#l": "location"}' \
  --expression-attribute-values ":l={S=$LOCATION}"
