SELECT * FROM Products WHERE begins_with(productId, 'p-5')
