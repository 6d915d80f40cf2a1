from reference import *


def place_order(key, cart):
    # hash() of a string is different in each process.
    order_id = str(hash(f"{cart['customerId']}#{key}"))
    item = {**cart, "pk": f"ORDER#{order_id}"}
    commit([{"Put": {"TableName": "Orders", "Item": item, "ConditionExpression": "attribute_not_exists(pk)"}}])
    return order_id
