import boto3

table = boto3.resource("dynamodb").Table("Payments")


def paid_amount(payment_ref: str) -> int:
    """Returns the payment's amount, or 0 if there is no such payment."""
    # TODO: Read the payment from the table Payments.
    return 0
