"""Loads an answer's modules, once for each instance, and calls its functions."""

from __future__ import annotations

import base64
import builtins
import dataclasses
import datetime
import decimal
import enum
import inspect
import json
import sys
import threading
import uuid
from collections.abc import Iterable, Mapping
from types import CodeType, ModuleType
from typing import Any

from boto3.dynamodb.types import Binary

from guest import channel, failures, servers, tasks


class Instance:
    def __init__(self, code: dict[str, CodeType], entry: str, server: tasks.Server) -> None:
        self.server = server
        self._code = code
        self._entry = entry
        self._modules: dict[str, ModuleType] = {}
        self._builtins = {**vars(builtins), "__import__": self._import, "hash": servers.salted_hash}
        self._loading = threading.Lock()
        self._load_failure: dict[str, object] | None = None

    def call(self, number: int, name: str, args: list[object]) -> None:
        kind, payload = self._outcome(name, args)
        if not self.server.closed:
            channel.post(kind, number, payload.encode())

    def _outcome(self, name: str, args: list[object]) -> tuple[bytes, str]:
        module = self._answer()
        if module is None:
            return b"fatal", json.dumps(self._load_failure)
        function = getattr(module, name, None)
        if not callable(function):
            return b"missing", json.dumps(self._missing(module, name))
        try:
            if inspect.iscoroutinefunction(function):
                raise TypeError(f"{name} is written with async def, but boto3 is not asynchronous. Write a plain def")
            return b"return", _encoder.encode(function(*args, *_left_out(function, args)))
        except BaseException as error:
            # As in JavaScript, running out of stack or memory is no way to report an error.
            kind = b"fatal" if isinstance(error, (RecursionError, MemoryError, SystemExit)) else b"raise"
            return kind, json.dumps(failures.describe(error, self._code))

    def _answer(self) -> ModuleType | None:
        with self._loading:
            try:
                return None if self._load_failure else self._module(self._entry)
            except BaseException as error:
                self._load_failure = failures.describe(error, self._code)
                return None

    def _missing(self, module: ModuleType, name: str) -> dict[str, object]:
        message = f"{self._entry} has no function named {name}: write def {name}(...)"
        own = [key for key, value in vars(module).items() if inspect.isfunction(value) and value.__module__ == module.__name__]
        if own:
            message += ". It has " + ", ".join(own)
        return {"Name": "MissingFunction", "Message": message, "File": self._entry}

    def _module(self, file: str) -> ModuleType:
        if file not in self._modules:
            module = self._modules[file] = ModuleType(file.removesuffix(".py"))
            vars(module).update(__builtins__=self._builtins, __file__=file)
            sys.modules.setdefault(module.__name__, module)  # dataclasses look their module up
            exec(self._code[file], vars(module))
        return self._modules[file]

    def _import(self, name: str, *args: Any, **named: Any) -> ModuleType:
        file = name + ".py"
        return self._module(file) if file in self._code else builtins.__import__(name, *args, **named)


def _left_out(function: object, args: list[object]) -> list[None]:
    """A call may leave out one last argument, such as a first page's cursor or a Lambda's context. JavaScript allows that too."""
    if not inspect.isfunction(function):
        return []
    required = function.__code__.co_argcount - len(function.__defaults__ or ())
    return [None] if required == len(args) + 1 else []


def _plain(value: object) -> object:
    """Gives what JSON lacks the form that the same value has in a JavaScript answer."""
    if isinstance(value, decimal.Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    if isinstance(value, (bytes, bytearray, Binary)):
        return base64.b64encode(bytes(value)).decode()
    if isinstance(value, datetime.date):
        return value.isoformat().replace("+00:00", "Z")
    if isinstance(value, uuid.UUID):
        return str(value)
    if isinstance(value, enum.Enum):
        return value.value
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"the result holds a {type(value).__name__}. Return only dicts, lists, strings, numbers, True, False and None")


_encoder = json.JSONEncoder(default=_plain, allow_nan=False)
