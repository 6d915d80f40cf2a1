"""One table and two overloaded indexes:

  pk          sk                     gsi1                 gsi2
  CASE#id     CASE#HEAD              OPEN#region#shard    OFFICER#id
                                     or REVIEW
  CASE#id     CASE#BODY
  CASE#id     TASK#id                DUE
  CASE#id     EVENT#severity#at#id
  REF#ref     CLAIM
  SUBJECT#id  dueAt#caseId

The head is small and changes often. The body is large and never changes.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import Callable, Optional

import boto3
from boto3.dynamodb.conditions import Key
from botocore.exceptions import ClientError

table = boto3.resource("dynamodb").Table("Cases")
client = table.meta.client

# Metro takes about 1,100 writes a second at the peak: 275 for each shard.
SHARDS = 4

ROW = ("caseId", "title", "priority", "dueAt")
TASK_ROW = ("taskId", "caseId", "dueAt")
INDEX_KEYS = ("gsi1pk", "gsi1sk", "gsi2pk", "gsi2sk")


def pick(item: dict, names: tuple[str, ...]) -> dict:
    """Returns only the named attributes of an item."""
    return {name: item[name] for name in names}


def without_keys(item: dict) -> dict:
    """Returns an item without the keys of the table and its indexes."""
    keys = ("pk", "sk", *INDEX_KEYS)
    return {name: item[name] for name in item if name not in keys}


def head_key(case_id: str) -> dict:
    """Returns the key of a case's head."""
    return {"pk": f"CASE#{case_id}", "sk": "CASE#HEAD"}


def place(case: dict) -> str:
    """Returns a case's unique place in a list by due time."""
    return f"{case['dueAt']}#{case['caseId']}"


def list_keys(head: dict) -> dict:
    """Returns the index keys that go with a case's status."""
    if head["status"] == "CLOSED":
        return {}
    rank = f"{int(head['priority']):03}"
    work = {"gsi2pk": f"OFFICER#{head['officerId']}", "gsi2sk": rank}
    if head["status"] == "IN_REVIEW":
        return {**work, "gsi1pk": "REVIEW", "gsi1sk": rank}
    shard = sum(head["caseId"].encode()) % SHARDS
    region_key = f"OPEN#{head['region']}#{shard}"
    return {**work, "gsi1pk": region_key, "gsi1sk": place(head)}


def items_of(record: dict) -> list[dict]:
    """Returns the head, the body, the claim, and one item a subject."""
    head = dict(record)
    body = {"dossier": head.pop("dossier"), "summary": head.pop("summary")}
    key = head_key(head["caseId"])
    claim_key = {"pk": f"REF#{head['externalRef']}", "sk": "CLAIM"}
    items = [
        {**key, **head, **list_keys(head)},
        {"pk": key["pk"], "sk": "CASE#BODY", **body},
        {**claim_key, "caseId": head["caseId"]},
    ]
    for subject_id in head["subjectIds"]:
        link_key = {"pk": f"SUBJECT#{subject_id}", "sk": place(head)}
        items.append({**link_key, **pick(head, ROW)})
    return items


def get(key: dict) -> Optional[dict]:
    """Returns an item as it is now."""
    return table.get_item(Key=key, ConsistentRead=True).get("Item")


def try_write(write: Callable, **request: object) -> bool:
    """Sends a write. Returns False if its condition failed."""
    try:
        write(**request)
    except ClientError as error:
        code = error.response["Error"]["Code"]
        if code == "ConditionalCheckFailedException":
            return False
        raise
    return True


def create_case(record: dict) -> str:
    """Returns "created", "exists" or "duplicate-ref"."""
    if_new = {
        "TableName": table.name,
        "ConditionExpression": "attribute_not_exists(pk)",
    }
    puts = [{"Put": {**if_new, "Item": item}} for item in items_of(record)]
    try:
        client.transact_write_items(TransactItems=puts)
    except ClientError as error:
        reasons = error.response.get("CancellationReasons", [])
        for position, reason in enumerate(reasons):
            if reason["Code"] == "ConditionalCheckFailed":
                return "exists" if position == 0 else "duplicate-ref"
        raise
    return "created"


def get_case(case_id: str) -> Optional[dict]:
    """Returns the whole case: its head and its body."""
    items = table.query(
        KeyConditionExpression=(
            Key("pk").eq(f"CASE#{case_id}") & Key("sk").begins_with("CASE#")
        ),
        ConsistentRead=True,
    )["Items"]
    # A Query can see part of a transaction that is still being applied.
    if len(items) != 2:
        return None
    return without_keys({**items[0], **items[1]})


def case_by_ref(external_ref: str) -> Optional[str]:
    """Returns the id of the case that has this reference."""
    claim = get({"pk": f"REF#{external_ref}", "sk": "CLAIM"})
    return claim["caseId"] if claim else None


def set_status(case_id: str, old: str, new: str) -> bool:
    """Changes the status and the index keys, if the status is `old`."""
    # The keys come from fields that never change, so this read cannot race.
    head = get(head_key(case_id))
    if head is None:
        return False
    keys = list_keys({**head, "status": new})
    update = "SET #status = :new"
    values = {":old": old, ":new": new}
    for name, value in keys.items():
        update += f", {name} = :{name}"
        values[f":{name}"] = value
    if not keys:
        update += " REMOVE " + ", ".join(INDEX_KEYS)
    return try_write(
        table.update_item,
        Key=head_key(case_id),
        UpdateExpression=update,
        ConditionExpression="#status = :old",
        ExpressionAttributeNames={"#status": "status"},
        ExpressionAttributeValues=values,
    )


def save_draft(case_id: str, draft: str) -> None:
    """Sets the draft of a case that exists."""
    table.update_item(
        Key=head_key(case_id),
        UpdateExpression="SET draft = :draft",
        ConditionExpression="attribute_exists(pk)",
        ExpressionAttributeValues={":draft": draft},
    )


def open_cases(
    region: str, limit: int, cursor: Optional[str] = None
) -> dict:
    """Returns a page of a region's open cases, merged from its shards."""

    def read(shard: int) -> list[dict]:
        # Threads may share a client. A Table is not safe to share, and
        # neither is the code that turns Key(...) into an expression.
        return client.query(
            TableName=table.name,
            IndexName="gsi1",
            KeyConditionExpression="gsi1pk = :key AND gsi1sk > :after",
            ExpressionAttributeValues={
                ":key": f"OPEN#{region}#{shard}",
                ":after": cursor or "0",
            },
            Limit=limit,
        )["Items"]

    found = []
    with ThreadPoolExecutor() as pool:
        for items in pool.map(read, range(SHARDS)):
            found += [pick(item, ROW) for item in items]
    cases = sorted(found, key=place)[:limit]
    next_cursor = place(cases[-1]) if len(cases) == limit else None
    return {"cases": cases, "cursor": next_cursor}


def by_priority(index: str, key: str, limit: int) -> list[dict]:
    """Returns the most urgent rows under one key of an index."""
    page = table.query(
        IndexName=index,
        KeyConditionExpression=Key(f"{index}pk").eq(key),
        ScanIndexForward=False,
        Limit=limit,
    )
    return [pick(item, ROW) for item in page["Items"]]


def officer_cases(officer_id: str, limit: int) -> list[dict]:
    """Returns an officer's most urgent cases that are not closed."""
    return by_priority("gsi2", f"OFFICER#{officer_id}", limit)


def review_queue(limit: int) -> list[dict]:
    """Returns the most urgent cases in review."""
    return by_priority("gsi1", "REVIEW", limit)


def subject_cases(subject_id: str) -> list[dict]:
    """Returns every case that names the subject."""
    pages = client.get_paginator("query").paginate(
        TableName=table.name,
        KeyConditionExpression=Key("pk").eq(f"SUBJECT#{subject_id}"),
    )
    return [pick(item, ROW) for page in pages for item in page["Items"]]


def add_task(task: dict) -> None:
    """Stores a new task, and lists it by due time if it is open."""
    key = {"pk": f"CASE#{task['caseId']}", "sk": f"TASK#{task['taskId']}"}
    item = {**key, **task}
    if task["state"] == "OPEN":
        item.update(gsi1pk="DUE", gsi1sk=task["dueAt"])
    # The condition keeps a late retry from reopening a finished task.
    try_write(
        table.put_item,
        Item=item,
        ConditionExpression="attribute_not_exists(pk)",
    )


def finish_task(case_id: str, task_id: str) -> bool:
    """Marks a task as done, if it is open."""
    return try_write(
        table.update_item,
        Key={"pk": f"CASE#{case_id}", "sk": f"TASK#{task_id}"},
        UpdateExpression="SET #state = :done REMOVE gsi1pk, gsi1sk",
        ConditionExpression="#state = :open",
        ExpressionAttributeNames={"#state": "state"},
        ExpressionAttributeValues={":open": "OPEN", ":done": "DONE"},
    )


def overdue_tasks(now: str, limit: int) -> list[dict]:
    """Returns the open tasks that have been overdue the longest."""
    page = table.query(
        IndexName="gsi1",
        KeyConditionExpression=(
            Key("gsi1pk").eq("DUE") & Key("gsi1sk").lt(now)
        ),
        Limit=limit,
    )
    return [pick(item, TASK_ROW) for item in page["Items"]]


def add_event(event: dict) -> None:
    """Stores an event. A repeat has the same key, so it adds nothing."""
    sk = f"EVENT#{event['severity']}#{event['at']}#{event['eventId']}"
    key = {"pk": f"CASE#{event['caseId']}", "sk": sk}
    table.put_item(Item={**key, **event})


def timeline(
    case_id: str, severity: str, limit: int, cursor: Optional[str] = None
) -> dict:
    """Returns a page of a case's events of one severity, newest first."""
    pk = f"CASE#{case_id}"
    request: dict = {
        "KeyConditionExpression": (
            Key("pk").eq(pk) & Key("sk").begins_with(f"EVENT#{severity}#")
        ),
        "ScanIndexForward": False,
        "ConsistentRead": True,
        "Limit": limit,
    }
    if cursor:
        request["ExclusiveStartKey"] = {"pk": pk, "sk": cursor}
    page = table.query(**request)
    return {
        "events": [without_keys(item) for item in page["Items"]],
        "cursor": page.get("LastEvaluatedKey", {}).get("sk"),
    }
