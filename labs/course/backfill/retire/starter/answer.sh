# TODO: Delete only the indexes that nobody reads, one at a time.
aws dynamodb update-table --table-name Orders \
  --global-secondary-index-updates '[
    {"Delete": {"IndexName": "byStatus"}},
    {"Delete": {"IndexName": "byStatusDate"}},
    {"Delete": {"IndexName": "byWarehouse"}}]'
