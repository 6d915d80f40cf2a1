aws dynamodb query --table-name Orders \
  --key-condition-expression 'customerId = :c AND sk BETWEEN :from AND :to' \
  --expression-attribute-values '{
    ":c": {"S": "c-42"},
    ":from": {"S": "ORDER#2027-02-28"},
    ":to": {"S": "ORDER#___"}
  }'
