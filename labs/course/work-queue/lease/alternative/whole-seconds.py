import time

from reference import *


def take(task_id, worker):
    now = int(time.time())
    return try_update(
        Key={"taskId": task_id},
        UpdateExpression="SET worker = :me, leaseUntil = :until",
        ConditionExpression="#state = :open AND (attribute_not_exists(leaseUntil) OR leaseUntil < :now)",
        ExpressionAttributeNames={"#state": "state"},
        ExpressionAttributeValues={":me": worker, ":open": "OPEN", ":now": now, ":until": now + 60},
    )
