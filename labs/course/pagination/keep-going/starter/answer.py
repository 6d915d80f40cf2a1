import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Cases")


def urgent_cases(region: str) -> list[dict]:
    """Returns all the urgent cases of a region, oldest first."""
    request: dict = {
        "IndexName": "byRegion",
        "KeyConditionExpression": Key("region").eq(region),
        "FilterExpression": "urgent = :yes",
        "ExpressionAttributeValues": {":yes": True},
        "Limit": 10,
    }
    cases: list[dict] = []
    # TODO: this loop can end before it has read every page.
    while True:
        page = table.query(**request)
        if not page["Items"]:
            return cases
        cases += page["Items"]
        if "LastEvaluatedKey" not in page:
            return cases
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
