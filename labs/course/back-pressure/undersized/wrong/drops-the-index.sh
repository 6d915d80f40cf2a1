aws dynamodb update-table --table-name Orders \
  --global-secondary-index-updates '[{"Delete": {"IndexName": "byStatus"}}]'
