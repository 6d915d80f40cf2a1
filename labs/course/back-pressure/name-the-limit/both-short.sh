index='IndexName=GSI1,KeySchema=[{AttributeName=customerId,KeyType=HASH}],Projection={ProjectionType=ALL}'
aws dynamodb create-table --table-name "$TABLE" --billing-mode PAY_PER_REQUEST --on-demand-throughput MaxWriteRequestUnits=2 \
  --attribute-definitions AttributeName=orderId,AttributeType=S AttributeName=customerId,AttributeType=S \
  --key-schema AttributeName=orderId,KeyType=HASH \
  --global-secondary-indexes "$index,OnDemandThroughput={MaxWriteRequestUnits=2}"
