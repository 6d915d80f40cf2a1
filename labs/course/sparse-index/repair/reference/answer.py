import boto3

table = boto3.resource("dynamodb").Table("Orders")


def repair() -> None:
    """Makes the index hold exactly the escalated orders."""
    request = {
        "ProjectionExpression": "orderId, escalation, team, escalatedAt",
    }
    while True:
        page = table.scan(**request)
        for order in page["Items"]:
            mend(order)
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]


def mend(order: dict) -> None:
    """Writes to one order, but only if its index keys are wrong."""
    key = {"orderId": order["orderId"]}
    if order.get("escalation"):
        at = order["escalation"]["at"]
        if order.get("team") != "SUPPORT" or order.get("escalatedAt") != at:
            table.update_item(
                Key=key,
                UpdateExpression="SET team = :team, escalatedAt = :at",
                ExpressionAttributeValues={":team": "SUPPORT", ":at": at},
            )
    elif "team" in order or "escalatedAt" in order:
        table.update_item(
            Key=key,
            UpdateExpression="REMOVE team, escalatedAt",
        )
