from typing import Optional

import boto3
from botocore.config import Config
from botocore.exceptions import ClientError

no_retries = Config(retries={"total_max_attempts": 1})
dynamodb = boto3.resource("dynamodb", config=no_retries)


def save_order(table: str, order: dict) -> Optional[dict]:
    """Stores the order. If that is throttled, returns the reason."""
    try:
        dynamodb.Table(table).put_item(Item=order)
    except ClientError as error:
        # TODO: Return the first reason in the error's list, or raise.
        return {"reason": error.response["Error"]["Code"], "name": table}
    return None
