import time

import boto3
from botocore.config import Config
from botocore.exceptions import ClientError

no_retries = Config(retries={"total_max_attempts": 1})
orders = boto3.resource("dynamodb", config=no_retries).Table("Orders")

# At twice the provisioned rate, burst capacity lasts up to 300 seconds.
SECONDS = 330


def sustains(order: dict, rate: int) -> bool:
    """Tells whether the table can take `rate` such orders a second."""
    for n in range(SECONDS * rate):
        next_write = time.monotonic() + 1 / rate
        try:
            orders.put_item(Item={**order, "orderId": f"test-{n}"})
        except ClientError as error:
            code = error.response["Error"]["Code"]
            if code == "ProvisionedThroughputExceededException":
                return False
            raise
        time.sleep(max(0, next_write - time.monotonic()))
    return True
