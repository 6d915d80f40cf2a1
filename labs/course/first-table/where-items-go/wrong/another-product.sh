SELECT * FROM Products WHERE productId = 'p-4'
