aws dynamodb put-item --table-name Products --item 'productId={S=p-7},title={S=Hat},price={S=15}'
