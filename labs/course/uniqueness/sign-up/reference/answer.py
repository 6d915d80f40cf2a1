import boto3
from botocore.exceptions import ClientError

users = boto3.resource("dynamodb").Table("Users")


def sign_up(user: dict) -> bool:
    """Creates an account. Returns False if the address is taken."""
    user_id, email = user["userId"], user["email"]
    sentinel = {
        "TableName": "Users",
        "Item": {"pk": f"EMAIL#{email}", "userId": user_id},
        "ConditionExpression": "attribute_not_exists(pk)",
    }
    account = {
        "TableName": "Users",
        "Item": {"pk": f"USER#{user_id}", "email": email},
    }
    return commit([{"Put": sentinel}, {"Put": account}])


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
