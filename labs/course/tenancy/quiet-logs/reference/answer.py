import boto3

subjects = boto3.resource("dynamodb").Table("Subjects")


def find_subject(request_id: str, tax_id: str) -> str:
    """Returns the name of the subject that has this tax id."""
    outcome = "failed"
    try:
        item = subjects.get_item(Key={"taxId": tax_id}).get("Item")
        if item is None:
            outcome = "not found"
            raise LookupError("No such subject")
        outcome = item["subjectId"]
        return item["name"]
    finally:
        print(request_id, "GetItem Subjects", outcome)
