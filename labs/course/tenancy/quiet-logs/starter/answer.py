import os

import boto3

subjects = boto3.resource("dynamodb").Table("Subjects")


def find_subject(request_id: str, tax_id: str) -> str:
    """Returns the name of the subject that has this tax id."""
    key = {"taxId": tax_id}
    # TODO: Keep the tax id out of the log and out of the error.
    print(request_id, "GetItem", key)
    item = subjects.get_item(Key=key).get("Item")
    if item is None:
        raise LookupError(f"No subject has the tax id {tax_id}")
    print(request_id, "found", item)
    return item["name"]
