aws dynamodb scan --table-name=Products --select ALL_ATTRIBUTES --output yaml
