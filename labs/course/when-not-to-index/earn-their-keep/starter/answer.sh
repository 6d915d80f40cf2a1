# Deletes an index and waits, because a table changes one index at a time.
drop() {
  aws dynamodb update-table --table-name Orders --output off \
    --global-secondary-index-updates "Delete={IndexName=$1}"
  while indexes | grep -qx "$1"; do sleep 5; done
}

indexes() {
  aws dynamodb describe-table --table-name Orders |
    jq -r '.Table.GlobalSecondaryIndexes[]?.IndexName'
}

# TODO: Write `drop NAME` here for each index that you want to delete.

indexes
