aws dynamodb query --table-name Orders \
  --key-condition-expression 'customerId = :c AND timeAndId BETWEEN :from AND :to' \
  --expression-attribute-values '{":c": {"S": "c-42"}, ":from": {"S": "2027-03-01"}, ":to": {"S": "2027-03-31"}}'
