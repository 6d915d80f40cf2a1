import boto3
from botocore.exceptions import ClientError

users = boto3.resource("dynamodb").Table("Users")


def change_email(user_id: str, email: str) -> bool:
    """Returns True if the account now has the address."""
    key = {"pk": f"USER#{user_id}"}
    # TODO: this read can be stale, and the address can change after it.
    old = users.get_item(Key=key)["Item"]["email"]

    claim = {
        "TableName": "Users",
        "Item": {"pk": f"EMAIL#{email}", "userId": user_id},
        "ConditionExpression": "attribute_not_exists(pk)",
    }
    release = {"TableName": "Users", "Key": {"pk": f"EMAIL#{old}"}}
    account = {
        "TableName": "Users",
        "Key": key,
        "UpdateExpression": "SET email = :new",
        "ExpressionAttributeValues": {":new": email},
    }
    writes: list[dict] = [
        {"Put": claim},
        {"Delete": release},
        {"Update": account},
    ]
    return commit(writes)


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
