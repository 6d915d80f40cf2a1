aws dynamodb get-item --table-name Orders --key 'customerId={S=c-2}'
