import boto3

table = boto3.resource("dynamodb").Table("Orders")


def escalate(order_id: str, escalation: dict) -> None:
    """Stores the escalation, which has "reason" and "at"."""
    # TODO: the server can stop between these two updates.
    table.update_item(
        Key={"orderId": order_id},
        UpdateExpression="SET escalation = :e",
        ExpressionAttributeValues={":e": escalation},
    )
    table.update_item(
        Key={"orderId": order_id},
        UpdateExpression="SET team = :team, escalatedAt = :at",
        ExpressionAttributeValues={
            ":team": "SUPPORT",
            ":at": escalation["at"],
        },
    )


def resolve(order_id: str) -> None:
    """Removes the escalation."""
    # TODO: take the order out of the index.
    table.update_item(
        Key={"orderId": order_id},
        UpdateExpression="SET team = :no REMOVE escalation",
        ExpressionAttributeValues={":no": "false"},
    )


def close(order_id: str, status: str) -> None:
    """Sets the status, DELIVERED or CANCELLED, and ends any escalation."""
    # TODO: take the order out of the index here too.
    table.update_item(
        Key={"orderId": order_id},
        UpdateExpression="SET #status = :s REMOVE escalation",
        ExpressionAttributeNames={"#status": "status"},
        ExpressionAttributeValues={":s": status},
    )
