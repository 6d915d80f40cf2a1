"""Notices and, or and not between conditions. Python takes each condition as true, and so drops one without an error."""

from __future__ import annotations

import ast
import functools
import json
import sys

from boto3.dynamodb.conditions import ConditionBase

from guest import channel, tasks

_TIP = (
    "join conditions with &, | and ~, not with the words and, or and not. Python's words keep only one of the conditions. "
    "For example, write Key('a').eq(1) & Key('b').gt(2)"
)


def _combines(node: ast.AST) -> bool:
    """With a name on its left, or chooses a default, and not asks whether there is a condition."""
    built = (ast.Call, ast.BinOp)
    if isinstance(node, ast.BoolOp):
        return isinstance(node.op, ast.And) or isinstance(node.values[0], built)
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not) and isinstance(node.operand, built)


@functools.lru_cache(maxsize=16)
def _combining_lines(source: str) -> set[int]:
    """The lines where these words make a value. In the test of an if or a while, they are in their place."""
    nodes = list(ast.walk(ast.parse(source)))
    tests = [test for node in nodes for test in [getattr(node, "test", None), *getattr(node, "ifs", [])] if test]
    testing = {part for test in tests for part in ast.walk(test)}
    found = [node for node in nodes if isinstance(node, ast.expr) and node not in testing and _combines(node)]
    return {line for node in found for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)}


def _is_true(_: ConditionBase) -> bool:
    frame = sys._getframe(1)
    file = frame.f_code.co_filename
    source = tasks.current.server.sources.get(file)
    if source and frame.f_lineno in _combining_lines(source):
        channel.post(b"slip", 0, json.dumps({"Message": _TIP, "File": file, "Line": frame.f_lineno}).encode())
    return True


def install() -> None:
    ConditionBase.__bool__ = _is_true
