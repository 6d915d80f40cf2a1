aws dynamodb query --table-name Orders --index-name ___ \
  --key-condition-expression '___ = :w' \
  --expression-attribute-values '{":w": {"S": "w-6"}}'
