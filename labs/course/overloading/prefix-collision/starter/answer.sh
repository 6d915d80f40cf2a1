# TODO: Make the range end after the last possible order.
aws dynamodb query --table-name Shop --index-name GSI1 \
  --key-condition-expression 'gsi1pk = :w AND gsi1sk >= :from' \
  --expression-attribute-values '{
    ":w": {"S": "WAREHOUSE#w-1"},
    ":from": {"S": "ORDER#2027-04-01"}}'
