import boto3

table = boto3.resource("dynamodb").Table("Payments")


def paid_amount(payment_ref: str) -> int:
    """Returns the payment's amount, or 0 if there is no such payment."""
    reply = table.get_item(Key={"paymentRef": payment_ref})
    if "Item" not in reply:
        return 0
    return int(reply["Item"]["amount"])
