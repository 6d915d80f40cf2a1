# TODO: Change the line with FROM, so that this is not a Scan.
statement=$(cat <<'SQL'
SELECT * FROM "Orders"
WHERE customerId = 'c-42' AND "status" = 'DELIVERED'
SQL
)
aws dynamodb execute-statement --statement "$statement"
