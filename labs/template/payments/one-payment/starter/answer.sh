# TODO: Return only the payment whose paymentRef is in $REF.
aws dynamodb scan --table-name Payments
