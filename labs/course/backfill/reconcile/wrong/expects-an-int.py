from reference import *


def reconcile():
    repaired = []
    for order in orders.scan(ConsistentRead=True)["Items"]:
        queue_key = f"{order['warehouseId']}#{order['status']}"
        is_number = isinstance(order["placedAt"], (int, float))
        placed_at = as_text(order["placedAt"]) if is_number else str(order["placedAt"])
        if (is_number or order.get("queueKey") != queue_key) and repair(order, queue_key, placed_at):
            repaired.append(order["orderId"])
    return repaired
