SELECT * FROM Products WHERE productId = 'p-5'
