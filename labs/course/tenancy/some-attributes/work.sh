aws dynamodb get-item --table-name Subjects --key '{"subjectId": {"S": "s-42"}}' \
  --projection-expression 'subjectId, #n, kind' --expression-attribute-names '{"#n": "name"}'
for returned in NONE UPDATED_NEW; do
  aws dynamodb update-item --table-name Subjects --key '{"subjectId": {"S": "s-42"}}' --return-values $returned \
    --update-expression 'SET #n = :n, kind = :k' --expression-attribute-names '{"#n": "name"}' --expression-attribute-values '{":n": {"S": "Corrected"}, ":k": {"S": "PERSON"}}'
done
aws dynamodb get-item --table-name Subjects --key '{"subjectId": {"S": "s-7"}}' --projection-expression kind
aws dynamodb update-item --table-name Subjects --key '{"subjectId": {"S": "s-7"}}' \
  --update-expression 'SET kind = :k' --expression-attribute-values '{":k": {"S": "PERSON"}}'
