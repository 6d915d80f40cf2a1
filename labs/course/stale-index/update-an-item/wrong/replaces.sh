aws dynamodb put-item --table-name Orders --item 'orderId={S=o-100007},warehouseId={S=w-9}'
