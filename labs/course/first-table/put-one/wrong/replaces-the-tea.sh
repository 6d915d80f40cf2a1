for id in p-6 p-7; do
  aws dynamodb put-item --table-name Products --item "productId={S=$id},title={S=Hat},price={N=15}"
done
