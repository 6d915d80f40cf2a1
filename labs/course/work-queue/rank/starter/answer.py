import boto3

tasks = boto3.resource("dynamodb").Table("Tasks")


def save_task(task: dict) -> None:
    """Stores the task, and puts it in the queue if it is open."""
    item = dict(task)
    if task["state"] == "OPEN":
        item["queueKey"] = "READY"
        # TODO: Build a rank that sorts by highest priority, then
        # oldest time.
        item["queueRank"] = f"P#{task['priority']}"
    tasks.put_item(Item=item)
