SELECT * FROM Products
