import boto3

table = boto3.resource("dynamodb").Table("Orders")


def repair() -> None:
    """Makes the index hold exactly the escalated orders."""
    # TODO: this finds only some of the wrong orders. Find and fix them
    # all.
    request = {"IndexName": "escalated"}
    while True:
        page = table.scan(**request)
        for order in page["Items"]:
            if order.get("team") == "false":
                table.update_item(
                    Key={"orderId": order["orderId"]},
                    UpdateExpression="REMOVE team, escalatedAt",
                )
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
