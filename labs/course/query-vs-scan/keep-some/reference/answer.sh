SELECT * FROM Orders WHERE warehouseId = 'w-6'
