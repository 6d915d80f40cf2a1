aws dynamodb query --table-name Orders --index-name ___ \
  --key-condition-expression '___ = :ref' \
  --expression-attribute-values '{":ref": {"S": "MKT-70315"}}'
