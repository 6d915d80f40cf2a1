aws dynamodb execute-statement --statement "UPDATE Orders SET status = 'PACKED' WHERE orderId = 'o-100042' AND status = 'PAID'"
