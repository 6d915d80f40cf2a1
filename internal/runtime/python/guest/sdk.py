"""Connects the real boto3 to the host. It still checks, converts, pages and retries each request. Only HTTP is left out."""

from __future__ import annotations

import json
import os
import re
import types
from typing import Any

import boto3
import botocore.hooks
from boto3.dynamodb.table import BatchWriter
from boto3.resources.factory import ResourceFactory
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
_TYPED_TWICE = re.compile(rb'\{"M": ?\{"(S|N|BOOL)": ?\{"(S|N|BOOL)":')
_SUCCESS = AWSResponse("", 200, {}, None)

_real_client = boto3.Session.client
_real_resource = boto3.Session.resource
_real_load_class = ResourceFactory.load_from_definition
_real_flush = BatchWriter._flush

# A check starts hundreds of servers, and a new client takes milliseconds, so they share what has no state.
_session = boto3.Session()
_clients: dict[str, Any] = {}
_classes: dict[tuple[str, str], type] = {}
# A client has state once an answer hooks its events.
share_clients = True


def _make_request(endpoint: Endpoint, operation: Any, request: dict[str, Any]) -> tuple[AWSResponse, dict[str, Any]]:
    service = operation.service_model.service_name
    if not service.startswith("dynamodb"):
        raise ConnectionError(f"the lab has only DynamoDB, and no {service}")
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
    if status == 200 and operation.name in _PLAIN_REPLIES and b'{"B' not in body.replace(b'{"BOOL"', b""):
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


def _client(_: boto3.Session, service_name: str, *args: object, config: Any = None, **ignored: object) -> Any:
    key = repr((service_name, config and vars(config), os.getenv("AWS_RETRY_MODE"), os.getenv("AWS_MAX_ATTEMPTS")))
    if key not in _clients or not share_clients:
        client = _clients[key] = _real_client(_session, service_name, config=config)
        # A third of a request's time would go on its address and its headers.
        client._ruleset_resolver = None
        client._user_agent_creator = types.SimpleNamespace(to_string=str)
    return _clients[key]


def _resource(_: boto3.Session, service_name: str, *args: object, config: Any = None, **ignored: object) -> Any:
    return _real_resource(_session, service_name, config=config)


def _load_class(factory: ResourceFactory, resource_name: str, single_resource_json_definition: Any, service_context: Any) -> type:
    key = (service_context.service_name, resource_name)
    if key not in _classes:
        _classes[key] = _real_load_class(factory, resource_name, single_resource_json_definition, service_context)
    return _classes[key]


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
    boto3.Session.client = _client
    boto3.Session.resource = _resource
    boto3.DEFAULT_SESSION = _session
    ResourceFactory.load_from_definition = _load_class
    BatchWriter._flush = _flush
    botocore.hooks.accepts_kwargs = lambda handler: True  # most of the time of making a Table
    RetryQuota._available_capacity = property(
        lambda quota: tasks.current.server.retry_quotas.get(quota, quota._max_capacity),
        lambda quota, left: tasks.current.server.retry_quotas.update({quota: left}),
    )
    boto3.resource("dynamodb").Table("ready")
