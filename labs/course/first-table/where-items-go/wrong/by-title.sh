SELECT * FROM Products WHERE title = 'Lamp'
