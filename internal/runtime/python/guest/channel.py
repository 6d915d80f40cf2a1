"""The pipe to the host. Each message is one line; process.go describes them."""

from __future__ import annotations

import io
import json
import os
import sys

_input = open(0, "rb", buffering=1 << 16, closefd=False)
_output = os.dup(1)
_pending: list[bytes] = []

# Nothing else may read the host's messages, or write between ours.
os.dup2(2, 1)
sys.stdin = io.StringIO()


def post(kind: bytes, number: int, payload: bytes = b"") -> None:
    """Keeps a message until the next flush."""
    _pending.append(b"%s %d %s\n" % (kind, number, payload))


def flush() -> None:
    data = memoryview(b"".join(_pending))
    _pending.clear()
    while data:
        data = data[os.write(_output, data) :]


def tell(kind: bytes, value: object) -> None:
    """Sends a message at once, so that it arrives even if the process is killed next."""
    post(kind, 0, json.dumps(value).encode())
    flush()


def receive() -> tuple[bytes, int, int, bytes]:
    """Waits for the kind, the number, the time and the payload of the next message."""
    line = _input.readline()
    if not line:
        os._exit(0)
    kind, number, now, payload = line.split(b" ", 3)
    return kind, int(number), int(now), payload
