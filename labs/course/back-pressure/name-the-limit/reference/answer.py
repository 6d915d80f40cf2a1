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
        reasons = error.response.get("ThrottlingReasons")
        reasons = reasons or error.response.get("throttlingReasons")
        if not reasons:
            raise
        name = reasons[0]["resource"].split("/")[-1]
        return {"reason": reasons[0]["reason"], "name": name}
    return None
