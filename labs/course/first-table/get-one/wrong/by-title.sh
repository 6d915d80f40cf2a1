aws dynamodb get-item --table-name Products --key '{"title": {"S": "Chair"}}'
