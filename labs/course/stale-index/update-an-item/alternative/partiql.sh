aws dynamodb execute-statement --statement "UPDATE Orders SET warehouseId = 'w-9' WHERE orderId = 'o-100007'"
