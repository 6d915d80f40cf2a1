"""Describes an exception for the learner: its name, their own line, and a tip for the usual slips."""

from __future__ import annotations

import re
import traceback
from collections.abc import Container
from types import FrameType

from boto3.exceptions import DynamoDBNeedsKeyConditionError, DynamoDBOperationNotSupportedError
from botocore.exceptions import ClientError, ParamValidationError

from guest import sdk, tasks

# Python and boto3 raise these slips as built-in errors, so only their words tell them apart.
_TIPS: list[tuple[type[BaseException], str, str]] = [
    (TypeError, r"Float types are not supported", "Give boto3 an int, or Decimal(str(value)). time.time() and / both make floats."),
    (TypeError, r"Decimal is not JSON serializable", "A resource reads each number as a Decimal. Convert it with int() or str() first."),
    (TypeError, r"Decimal.*float|float.*Decimal", "A resource reads each number as a Decimal, which does not mix with a float."),
    (TypeError, r"Decimal.*integer|not Decimal", "A resource reads each number as a Decimal. Convert it with int() first."),
    (TypeError, r"Unsupported type .*datetime", "DynamoDB has no type for dates. Store text, such as value.isoformat()."),
    (TypeError, r"only accepts keyword arguments", "Name each argument, as in table.get_item(Key={...}). Pass a dict as **request."),
    (AttributeError, r"'Key' object has no attribute", "Key is only for a KeyConditionExpression. Use Attr in a filter or a condition."),
    (AttributeError, r"'DynamoDB' object has no attribute 'Table'", "Table belongs to boto3.resource, not to boto3.client."),
    (AttributeError, r"'dynamodb\.\w+' object has no attribute '(transact|get_(pag|wait)|exec|batch|desc)", "Call it on .meta.client."),
    (DynamoDBNeedsKeyConditionError, r"", "Write a KeyConditionExpression with Key, not with Attr."),
    (DynamoDBOperationNotSupportedError, r"", "Compare with a method, as in Attr('total').gt(5), and join conditions with & or |."),
    (KeyError, r"^'Item'$", "The reply has no 'Item' when there is no such item. Use reply.get('Item')."),
    (KeyError, r"^'LastEvaluatedKey'$", "The last page has no 'LastEvaluatedKey'. Use page.get('LastEvaluatedKey')."),
    (ParamValidationError, r"ExclusiveStartKey, value: None", "Leave ExclusiveStartKey out of the first request. boto3 refuses None."),
    (ParamValidationError, r"Expression, value: <boto3", "Key and Attr work only at the top of a resource's request. Use a string here."),
    (ParamValidationError, r'in input: "ExpressionAttribute', "Key and Attr do not work inside a transaction. Write a string there."),
    (ParamValidationError, r"Expression, value: (True|False)", "Compare with a method, as in Attr('status').eq('PAID'), not with ==."),
    (ParamValidationError, r"value: None", "boto3 refuses None. Leave the parameter out."),
    (ParamValidationError, r"Decimal.*'int'", "Convert the Decimal with int() first."),
    (ParamValidationError, r"\.[:\w]+, value: .*valid types: <class 'dict'>", "boto3.client takes typed values, such as {'S': 'c-42'}."),
    (PermissionError, r"", "An answer cannot use files, the network or other programs."),
    (ModuleNotFoundError, r"", "An answer can import the standard library, boto3 and its own .py files."),
    (MemoryError, r"", "Look for a list or a string that grows without end."),
    (RecursionError, r"", "Look for a function that calls itself without end."),
]


def describe(error: BaseException, own_files: Container[str]) -> dict[str, object]:
    name, message = type(error).__name__, " ".join(str(error).splitlines())
    tip = next((tip for kind, words, tip in _TIPS if isinstance(error, kind) and re.search(words, message[:2000])), "")
    if isinstance(error, ClientError):
        refusal = error.response.get("Error", {})
        name, message = refusal.get("Code", name), refusal.get("Message", message)
        tip = sdk.TYPED_VALUES_TIP if tasks.current.server.gave_typed_values else ""
    if isinstance(error, ParamValidationError):
        message = " ".join(str(error).splitlines()[:2])  # the others repeat the first
    place = place_in(list(traceback.walk_tb(error.__traceback__)), own_files)
    if isinstance(error, SyntaxError) and error.filename in own_files:
        message, place = error.msg, {"File": error.filename, "Line": error.lineno}
    return {"Name": str(name), "Message": str(message)[:10_000], "Tip": tip, **place}


def place_in(frames: list[tuple[FrameType, int]], own_files: Container[str]) -> dict[str, object]:
    """The innermost line of the learner's own."""
    own = [(frame.f_code.co_filename, line) for frame, line in frames if frame.f_code.co_filename in own_files]
    return {"File": own[-1][0], "Line": own[-1][1]} if own else {}
