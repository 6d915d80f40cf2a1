status=$(aws dynamodb get-item --table-name Orders --key 'orderId={S=o-100042}' --consistent-read --query Item.status.S --output text)
if [ "$status" = PAID ]; then
  aws dynamodb update-item --table-name Orders --key 'orderId={S=o-100042}' --update-expression 'SET #s = :packed' \
    --expression-attribute-names '{"#s": "status"}' --expression-attribute-values ':packed={S=PACKED}'
fi
