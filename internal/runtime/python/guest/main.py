"""Prepares the interpreter, and then does what the host says."""

from __future__ import annotations

import decimal
import gc
import json
import os
import sys
import traceback
from types import CodeType

from guest import answers, channel, clock, conditions, confine, failures, loops, sdk, shortcuts, tasks

# Seconds within one turn. The host stops an answer between the two, so after the second the host must be gone.
_SAY_WHERE_AFTER = 2
_GIVE_UP_AFTER = 20

_programs: dict[int, tuple[dict[str, CodeType], str]] = {}
_sources: dict[int, dict[str, str]] = {}
_instances: dict[int, answers.Instance] = {}
_environment = dict(os.environ)
_arguments = json.JSONDecoder(parse_float=decimal.Decimal)


def _confine(_: int, payload: bytes) -> bool:
    try:
        confine.confine(**json.loads(payload))
    except (ImportError, OSError, ValueError) as error:
        channel.tell(b"raise", {"Message": str(error)})
    return True


def _compile(number: int, payload: bytes) -> bool:
    entry, files = json.loads(payload)
    _sources[number] = files
    shortcuts.hooked |= any(".meta.events" in source for source in files.values())
    if any("asyncio" in source for source in files.values()):
        loops.install()
    try:
        _programs[number] = {name: compile(source, name, "exec", dont_inherit=True) for name, source in files.items()}, entry
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        channel.tell(b"raise", {"File": entry, **failures.describe(error, files)})
    return True


def _start(number: int, payload: bytes) -> bool:
    program, seed, environment = json.loads(payload)
    server = tasks.Server(seed, {**_environment, **(environment or {})})
    server.sources = _sources[program]
    _instances[number] = answers.Instance(*_programs[program], server)
    return False


def _call(number: int, payload: bytes) -> bool:
    which, function, args = _arguments.decode(payload.decode())
    instance = _instances[which]
    try:
        tasks.spawn(instance.server, lambda: instance.call(number, function, args or []))
    except RuntimeError as error:
        channel.post(b"fatal", number, json.dumps(failures.describe(error, ())).encode())
    return True


def _close(number: int, _: bytes) -> bool:
    _instances.pop(number).server.close()
    return False


def _watch() -> None:
    """Tells the host where a turn that does not end is stuck."""
    turn = seconds = 0
    while seconds < _GIVE_UP_AFTER:
        clock.real_sleep(1)
        seconds = seconds + 1 if tasks.turn == turn and turn % 2 else 1
        turn = tasks.turn
        if seconds >= _SAY_WHERE_AFTER:
            own_files = {name for code, _ in _programs.values() for name in code}
            stacks = [list(traceback.walk_stack(frame))[::-1] for frame in sys._current_frames().values()]
            running = [line for stack in stacks if stack[-1][0].f_globals is not vars(tasks) for line in stack]
            channel.tell(b"at", failures.place_in(running, own_files))
    os._exit(1)


def run() -> None:
    sdk.install()
    conditions.install()
    shortcuts.install()
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
    tasks.handlers.update({b"confine": _confine, b"compile": _compile, b"start": _start, b"call": _call, b"close": _close})
    versions = {"Python": sys.version.split()[0], "Boto3": sys.modules["boto3"].__version__}
    channel.tell(b"ready", {**versions, "Folders": confine.library_folders()})
    # The kernel confines this thread, and the threads that it starts afterwards.
    tasks.serve()
    _watch()
