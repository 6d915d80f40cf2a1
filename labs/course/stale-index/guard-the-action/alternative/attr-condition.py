from boto3.dynamodb.conditions import Attr
from reference import listed_as_pending, table


def cancel_unpaid():
    for order_id in listed_as_pending():
        try:
            table.update_item(
                Key={"orderId": order_id},
                UpdateExpression="SET #status = :cancelled",
                ConditionExpression=Attr("status").eq("PENDING"),
                ExpressionAttributeNames={"#status": "status"},
                ExpressionAttributeValues={":cancelled": "CANCELLED"},
            )
        except table.meta.client.exceptions.ConditionalCheckFailedException:
            continue
