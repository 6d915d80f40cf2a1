# TODO: this writes the whole order five times. Write a smaller item.
aws dynamodb update-item --table-name Orders \
  --key '{"orderId": {"S": "o-100042"}, "part": {"S": "ORDER"}}' \
  --update-expression 'SET #l = :l' \
  --expression-attribute-names '{"#l": "location"}' \
  --expression-attribute-values ":l={S=$LOCATION}"
