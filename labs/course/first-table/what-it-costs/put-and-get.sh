aws dynamodb put-item --table-name Products \
  --item "$(jq -n '{productId: {S: "p-8"}, description: {S: ("A big sofa" * 254)}}')"
aws dynamodb get-item --table-name Products --key '{"productId": {"S": "p-8"}}'
