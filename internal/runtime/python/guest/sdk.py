"""Connects the real boto3 to the host. It still checks, converts, pages and retries each request. Only HTTP is left out."""

from __future__ import annotations

import json
import re
from typing import Any

from boto3.dynamodb.table import BatchWriter
from botocore.awsrequest import AWSResponse
from botocore.endpoint import Endpoint
from botocore.parsers import create_parser
from botocore.retries.quota import RetryQuota

from guest import tasks

TYPED_VALUES_TIP = (
    "A resource takes plain values, such as 'c-42', and adds the types itself. So it sent a value like {'S': 'c-42'} as a map. "
    "Only boto3.client takes typed values."
)

# Without binary values, the replies to these are the same as JSON and as botocore's slower parser gives them.
_PLAIN_REPLIES = {"GetItem", "PutItem", "UpdateItem", "DeleteItem", "Query", "Scan", "BatchGetItem", "BatchWriteItem", "TransactWriteItems"}
_BINARY = re.compile(rb'\{"BS?":')
_TYPED_TWICE = re.compile(rb'\{"M": ?\{"(S|N|BOOL)": ?\{"(S|N|BOOL)":')
_SUCCESS = AWSResponse("", 200, {}, None)

_real_flush = BatchWriter._flush


def _make_request(endpoint: Endpoint, operation: Any, request: dict[str, Any]) -> tuple[AWSResponse, dict[str, Any]]:
    task, body = tasks.current, request["body"]
    if not task.server.gave_typed_values and _TYPED_TWICE.search(body):
        task.server.gave_typed_values = True
        print("Tip:", TYPED_VALUES_TIP)
    attempts = 1
    while True:
        reply = tasks.ask(b"resend" if attempts > 1 or task.resending else b"send", b"%s %s" % (operation.name.encode(), body))
        response = _parse(operation, int(reply[:3]), reply[4:])
        if response[0] is _SUCCESS or not endpoint._needs_retry(attempts, operation, request, response):
            response[1]["ResponseMetadata"]["RetryAttempts"] = attempts - 1
            return response
        attempts += 1


def _parse(operation: Any, status: int, body: bytes) -> tuple[AWSResponse, dict[str, Any]]:
    if status == 200 and operation.name in _PLAIN_REPLIES and not _BINARY.search(body):
        parsed = json.loads(body)
        parsed["ResponseMetadata"] = {"RequestId": "LAB", "HTTPStatusCode": status, "HTTPHeaders": {}}
        return _SUCCESS, parsed
    parser, response = create_parser("json"), {"status_code": status, "headers": {"x-amzn-requestid": "LAB"}, "body": body}
    parsed = parser.parse(response, operation.output_shape)
    if status == 200:
        return _SUCCESS, parsed
    if shape := operation.service_model.shape_for_error_code(parsed["Error"]["Code"]):
        parsed.update(parser.parse(response, shape))
    return AWSResponse("", status, {}, None), parsed


def _flush(writer: BatchWriter) -> None:
    """A batch_writer sends unprocessed items again by itself, in its next batch. The host must not blame the answer for how."""
    task = tasks.current
    task.resending = getattr(writer, "has_flushed", False)
    writer.has_flushed = True
    try:
        _real_flush(writer)
    finally:
        task.resending = False


def install() -> None:
    Endpoint.make_request = _make_request
    BatchWriter._flush = _flush
    RetryQuota._available_capacity = property(
        lambda quota: tasks.current.server.retry_quotas.get(quota, quota._max_capacity),
        lambda quota, left: tasks.current.server.retry_quotas.update({quota: left}),
    )
