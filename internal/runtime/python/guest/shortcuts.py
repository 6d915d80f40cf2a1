"""Spares boto3 work that changes no result. A check starts hundreds of servers, and sends thousands of similar requests."""

from __future__ import annotations

import copy
import functools
import json
import os
import re
from decimal import Decimal
from typing import Any

import boto3
import botocore.hooks
from boto3.dynamodb import transform
from boto3.dynamodb.conditions import ConditionBase
from boto3.dynamodb.types import TypeDeserializer, TypeSerializer
from boto3.resources.factory import ResourceFactory
from botocore.client import BaseClient
from botocore.loaders import Loader
from botocore.regions import EndpointResolver

# botocore checks nothing about the text of these values.
_TEXT_VALUE = re.compile(r'\{"[SN]": "[^"\\]*"\}')
_MOST_FORMS = 10_000
_UNCHANGED = (str, int, Decimal, ConditionBase)

_real_client = boto3.Session.client
_real_resource = boto3.Session.resource
_real_load_class = ResourceFactory.load_from_definition
_real_call = BaseClient._make_api_call
_real_copy = transform.copy_dynamodb_params
_real_serialize = TypeSerializer.serialize
_real_deserialize = TypeDeserializer.deserialize
_real_transform_map = transform.ParameterTransformer._transform_map

_session = boto3.Session()
_shared: dict[str, Any] = {}
_classes: dict[tuple[str, str], type] = {}
# The requests, less their values, that botocore has accepted and has written just as json does.
_plain_forms: set[tuple[object, str]] = set()
# Whether an answer may hook a client's events. Such a client has state, and needs every event.
hooked = False


def _sharing(make: Any) -> Any:
    def shared(_: boto3.Session, service_name: str, *args: object, config: Any = None, **ignored: object) -> Any:
        settings = config and vars(config), os.getenv("AWS_RETRY_MODE"), os.getenv("AWS_MAX_ATTEMPTS")
        key = repr((make.__name__, service_name, settings))
        if key not in _shared or hooked:
            _shared[key] = make(_session, service_name, config=config)
        return _shared[key]

    return shared


def _load_class(factory: ResourceFactory, resource_name: str, single_resource_json_definition: Any, service_context: Any) -> type:
    key = (service_context.service_name, resource_name)
    if key not in _classes:
        _classes[key] = _real_load_class(factory, resource_name, single_resource_json_definition, service_context)
    return _classes[key]


def _call(client: BaseClient, name: str, params: dict[str, Any]) -> Any:
    """Leaves out the address, the headers and the checksum, on which half of a request's time would go."""
    if hooked:
        return _real_call(client, name, params)
    model = client.meta.service_model
    operation, context = model.operation_model(name), {"client_config": client.meta.config}
    body = _body(client, operation, client._emit_api_params(params, operation, context))
    response, parsed = client._endpoint.make_request(operation, {"body": body, "context": context})
    event = f"after-call.{model.service_name}.{name}"
    client.meta.events.emit(event, http_response=response, parsed=parsed, model=operation, context=context)
    if response.status_code >= 300:
        raise client.exceptions.from_code(parsed["Error"]["Code"])(parsed, name)
    return parsed


def _body(client: BaseClient, operation: Any, params: dict[str, Any]) -> bytes:
    try:
        plain = json.dumps(params)
    except (TypeError, ValueError):
        plain = ""
    form = (client._serializer, operation.name + _TEXT_VALUE.sub("", plain))
    if form in _plain_forms:
        return plain.encode()
    body: bytes = client._serializer.serialize_to_request(params, operation)["body"]
    if plain and json.loads(body) == params and len(_plain_forms) < _MOST_FORMS:
        _plain_forms.add(form)
    return body


def _copy(params: Any, **_: object) -> Any:
    """A resource changes only the dicts and the lists of a request, so deepcopy does far too much."""
    if type(params) is dict:
        return {name: value if type(value) is str else _copy(value) for name, value in params.items()}
    if type(params) is list:
        return [_copy(value) for value in params]
    return params if isinstance(params, _UNCHANGED) else _real_copy(params)


def _transform_map(transformer: Any, model: Any, params: Any, change: Any, target: str) -> None:
    """No expression lies inside an item, so the search for expressions can pass it by."""
    if target == "AttributeValue" or model.value.name != "AttributeValue":
        _real_transform_map(transformer, model, params, change, target)


def install() -> None:
    boto3.Session.client = _sharing(_real_client)
    boto3.Session.resource = _sharing(_real_resource)
    boto3.DEFAULT_SESSION = copy.copy(_session)
    # A resource changes its client, which must not be one that boto3.client gives.
    _session.client = functools.partial(_real_client, _session)
    ResourceFactory.load_from_definition = _load_class
    BaseClient._make_api_call = _call
    Loader.list_available_services = lambda loader, type_name: ["dynamodb", "dynamodbstreams"]  # the lab has no others
    _session._session._register_internal_component("endpoint_resolver", EndpointResolver({"partitions": []}))  # nor any regions
    botocore.hooks.accepts_kwargs = lambda handler: True  # most of the time of making a Table
    transform.copy_dynamodb_params = _copy
    transform.ParameterTransformer._transform_map = _transform_map
    TypeSerializer.serialize = lambda self, value: {"S": value} if type(value) is str else _real_serialize(self, value)
    TypeDeserializer.deserialize = lambda self, value: value["S"] if value and "S" in value else _real_deserialize(self, value)
    boto3.resource("dynamodb").Table("ready")
