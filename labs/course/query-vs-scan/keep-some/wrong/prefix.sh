SELECT * FROM Orders WHERE begins_with(warehouseId, 'w-6')
