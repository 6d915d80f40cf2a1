import boto3

tasks = boto3.resource("dynamodb").Table("Tasks")


def save_task(task: dict) -> None:
    """Stores the task, and puts it in the queue if it is open."""
    item = dict(task)
    if task["state"] == "OPEN":
        urgent_first = 100 - task["priority"]
        item["queueKey"] = "READY"
        item["queueRank"] = f"{urgent_first:03}#{task['createdAt']}"
    tasks.put_item(Item=item)
