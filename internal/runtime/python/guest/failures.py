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
    (ParamValidationError, r"Expression, value: (True|False)", "Compare with a method, as in Attr('a').eq(1), not with ==. Negate with ~."),
    (ParamValidationError, r"value: None", "boto3 refuses None. Leave the parameter out."),
    (ParamValidationError, r"Decimal.*'int'", "Convert the Decimal with int() first."),
    (ParamValidationError, r"\.[:\w]+, value: .*valid types: <class 'dict'>", "boto3.client takes typed values, such as {'S': 'c-42'}."),
    (NameError, r"name '(true|false|null)'", "Python writes these as True, False and None."),
    (NameError, r"name '(Key|Attr)'", "Add this line at the top: from boto3.dynamodb.conditions import Attr, Key"),
    (NameError, r"name 'Decimal'", "Add this line at the top: from decimal import Decimal"),
    (NameError, r"name 'ClientError'", "Add this line at the top: from botocore.exceptions import ClientError"),
    (PermissionError, r"", "An answer cannot use files, the network or other programs."),
    (ModuleNotFoundError, r"", "An answer can import the standard library, boto3 and its own .py files."),
    (MemoryError, r"", "Look for a list or a string that grows without end."),
    (RecursionError, r"", "Look for a function that calls itself without end."),
]

# Python 3.9 has no list of its modules. These are the ones that an answer is likely to need.
_MODULES = (
    "asyncio base64 bisect boto3 botocore collections concurrent copy dataclasses datetime decimal functools gzip hashlib heapq hmac "
    "itertools json logging math operator os random re secrets statistics string struct sys threading time urllib uuid zlib"
).split()


def describe(error: BaseException, own_files: Container[str]) -> dict[str, object]:
    name, message = type(error).__name__, " ".join(str(error).splitlines())
    tip = next((tip for kind, words, tip in _TIPS if isinstance(error, kind) and re.search(words, message[:2000])), "")
    if isinstance(error, NameError) and (unknown := re.match(r"name '(\w+)'", message)) and unknown[1] in _MODULES:
        tip = f"If you mean the module, add this line at the top: import {unknown[1]}"
    if isinstance(error, ClientError):
        refusal = error.response.get("Error", {})
        name, message = refusal.get("Code", name), refusal.get("Message", message)
        tip = sdk.TYPED_VALUES_TIP if tasks.current.server.gave_typed_values else ""
    if isinstance(error, ParamValidationError):
        message = " ".join(str(error).splitlines()[:2])  # the others repeat the first
    place = place_in(list(traceback.walk_tb(error.__traceback__)), own_files)
    if isinstance(error, SyntaxError) and error.filename in own_files:
        message, place = error.msg, {"File": error.filename, "Line": error.lineno}
        if re.match(r"\s*(elif|else|except|finally)\b", error.text or ""):
            tip = "Check that this line starts in the same column as its if or its try, and ends with a colon."
    return {"Name": str(name), "Message": str(message)[:10_000], "Tip": tip, **place}


def place_in(frames: list[tuple[FrameType, int]], own_files: Container[str]) -> dict[str, object]:
    """The innermost line of the learner's own."""
    own = [(frame.f_code.co_filename, line) for frame, line in frames if frame.f_code.co_filename in own_files]
    return {"File": own[-1][0], "Line": own[-1][1]} if own else {}
