aws dynamodb put-item --table-name Products --item 'price={N=15.0},title={S=Hat},productId={S=p-7}'
