aws dynamodb scan --table-name Orders --index-name escalated --projection-expression orderId
