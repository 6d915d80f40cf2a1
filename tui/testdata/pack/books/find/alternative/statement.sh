aws dynamodb execute-statement --statement "SELECT * FROM Books WHERE author = 'Austen'"
