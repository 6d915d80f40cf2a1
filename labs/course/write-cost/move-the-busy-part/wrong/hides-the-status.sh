aws dynamodb put-item --table-name Orders \
  --item "orderId={S=o-100042},part={S=TRACKING},location={S=$LOCATION},status={S=MOVING}"
