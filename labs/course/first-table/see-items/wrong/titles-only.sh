SELECT productId, title FROM Products
