for id in o-100007 o-100042; do
  aws dynamodb update-item --table-name Orders --key "orderId={S=$id}" \
    --update-expression 'SET warehouseId = :w' --expression-attribute-values ':w={S=w-9}'
done
