SELECT orderId, warehouseId FROM Orders WHERE warehouseId = 'w-6'
