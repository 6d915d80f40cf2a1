statement=$(cat <<'SQL'
SELECT * FROM "Orders"."byCustomer"
WHERE customerId = 'c-42' AND "status" = 'DELIVERED'
SQL
)
aws dynamodb execute-statement --statement "$statement" --limit 50
