aws dynamodb update-table --table-name Orders \
  --provisioned-throughput "ReadCapacityUnits=50,WriteCapacityUnits=$TABLE_WCU" \
  --global-secondary-index-updates \
  "Update={IndexName=byCustomer,ProvisionedThroughput={ReadCapacityUnits=50,WriteCapacityUnits=$INDEX_WCU}}"
