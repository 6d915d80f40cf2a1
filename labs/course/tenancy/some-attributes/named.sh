key='{"subjectId": {"S": "s-42"}}'
aws dynamodb get-item --table-name Subjects --key "$key" --projection-expression 'subjectId, taxId'
aws dynamodb update-item --table-name Subjects --key "$key" --update-expression 'SET taxId = :t' --expression-attribute-values '{":t": {"S": "FAKE-TAX-0"}}'
aws dynamodb query --table-name Subjects --key-condition-expression 'subjectId = :s' --projection-expression taxId \
  --expression-attribute-values '{":s": {"S": "s-42"}}'
aws dynamodb get-item --table-name Subjects --key "$key" --projection-expression city
aws dynamodb update-item --table-name Subjects --key "$key" --update-expression 'REMOVE taxId'
aws dynamodb update-item --table-name Subjects --key "$key" --update-expression 'REMOVE city'
aws dynamodb query --table-name Subjects --key-condition-expression 'subjectId = :s' --projection-expression city \
  --expression-attribute-values '{":s": {"S": "s-42"}}'
aws dynamodb query --table-name Subjects --key-condition-expression 'subjectId = :s' --projection-expression subjectId \
  --filter-expression 'begins_with(taxId, :t)' --expression-attribute-values '{":s": {"S": "s-42"}, ":t": {"S": "FAKE-TAX-0"}}'
for similar in nameAtBirth surname kindOfDebt subjectIdOld passportId bankAccount; do
  aws dynamodb get-item --table-name Subjects --key "$key" --projection-expression $similar
  aws dynamodb update-item --table-name Subjects --key "$key" --update-expression "REMOVE $similar"
done
