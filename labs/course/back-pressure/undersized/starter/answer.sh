# TODO: A colleague tried this, and it did not help. Raise the right
# capacity.
aws dynamodb update-table --table-name Orders \
  --provisioned-throughput ReadCapacityUnits=50,WriteCapacityUnits=160
