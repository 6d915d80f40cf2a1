# TODO: Add the status, the priority and the direction of the read.
aws dynamodb query --table-name Cases --index-name byQueue \
  --key-condition-expression 'tenantId = :t AND #region = :r' \
  --expression-attribute-names '{"#region": "region"}' \
  --expression-attribute-values '{
    ":t": {"S": "t-north"},
    ":r": {"S": "metro"}
  }'
