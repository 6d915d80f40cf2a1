import boto3
from botocore.exceptions import ClientError

users = boto3.resource("dynamodb").Table("Users")


def close_account(user_id: str) -> None:
    """Deletes an account, and frees its address."""
    key = {"pk": f"USER#{user_id}"}
    while True:
        item = users.get_item(Key=key, ConsistentRead=True).get("Item")
        if not item:
            return

        email = item["email"]
        account = {
            "TableName": "Users",
            "Key": key,
            "ConditionExpression": "email = :seen",
            "ExpressionAttributeValues": {":seen": email},
        }
        sentinel = {"TableName": "Users", "Key": {"pk": f"EMAIL#{email}"}}
        if commit([{"Delete": account}, {"Delete": sentinel}]):
            return


def commit(writes: list[dict]) -> bool:
    """Makes all the writes or none. Returns False if a condition failed."""
    try:
        users.meta.client.transact_write_items(TransactItems=writes)
    except ClientError as error:
        reasons = error.response.get("CancellationReasons", [])
        if any(r["Code"] == "ConditionalCheckFailed" for r in reasons):
            return False
        raise
    return True
