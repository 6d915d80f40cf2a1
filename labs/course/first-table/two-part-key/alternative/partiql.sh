aws dynamodb execute-statement \
  --statement "SELECT * FROM Orders WHERE customerId = 'c-2' AND orderDate = '2027-03-05'"
