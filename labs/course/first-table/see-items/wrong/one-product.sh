SELECT * FROM Products WHERE productId = 'p-1'
