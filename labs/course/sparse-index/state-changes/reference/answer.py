import boto3

table = boto3.resource("dynamodb").Table("Orders")

# Every way out of the state uses this one clause.
LEAVE = "REMOVE escalation, team, escalatedAt"


def escalate(order_id: str, escalation: dict) -> None:
    """Stores the escalation, which has "reason" and "at"."""
    table.update_item(
        Key={"orderId": order_id},
        UpdateExpression=(
            "SET escalation = :e, team = :team, escalatedAt = :at"
        ),
        ExpressionAttributeValues={
            ":e": escalation,
            ":team": "SUPPORT",
            ":at": escalation["at"],
        },
    )


def resolve(order_id: str) -> None:
    """Removes the escalation."""
    table.update_item(Key={"orderId": order_id}, UpdateExpression=LEAVE)


def close(order_id: str, status: str) -> None:
    """Sets the status, DELIVERED or CANCELLED, and ends any escalation."""
    table.update_item(
        Key={"orderId": order_id},
        UpdateExpression=f"SET #status = :s {LEAVE}",
        ExpressionAttributeNames={"#status": "status"},
        ExpressionAttributeValues={":s": status},
    )
