aws dynamodb execute-statement --statement 'SELECT * FROM Products'
