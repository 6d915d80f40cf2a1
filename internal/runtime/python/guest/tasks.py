"""Runs each call, and each thread of an answer, as a task. Only the task that holds the baton runs.

A task that has to wait passes the baton to the next one that is ready. If none is, it takes the host's messages until one is.
So the host alone decides the order of events.
"""

from __future__ import annotations

import _thread
import itertools
import math
import os
import random
from collections import deque
from collections.abc import Callable

from guest import channel

# process.go has a wider bound, for threads that are started behind our back.
MOST_TASKS = 1200
# A task that catches this many kills is left to wait for ever.
_MOST_KILLS = 50

_thread.stack_size(1 << 20)


class Killed(BaseException):
    """Unwinds a task of a closed server, to free its thread. Nothing that it does on the way reaches the host."""


class Server:
    """What one instance of an answer would have to itself in a process of its own."""

    def __init__(self, seed: int, environment: dict[str, str]) -> None:
        self.seed = seed
        self.random = random.Random(seed)
        self.environment = environment
        self.retry_quotas: dict[object, int] = {}
        self.sources: dict[str, str] = {}
        self.gave_typed_values = False
        self.closed = False
        self.tasks: dict[Task, None] = {}

    def close(self) -> None:
        self.closed = True
        for task in self.tasks:
            wake(task)


class Task:
    def __init__(self, server: Server, work: Callable[[], None]) -> None:
        self.server = server
        self.work = work
        # The gate is released to let the task's thread run. A task that has not begun has no thread.
        self.gate: _thread.LockType | None = None
        self.waiting = False
        self.reply = b""
        self.kills = 0
        self.resending = False


current = Task(Server(0, dict(os.environ)), lambda: None)
# The lab's time, in nanoseconds since 1970.
now = 0
# Counts the host's turns. It is odd during a turn.
turn = 0
# What to do with each kind of message, other than a reply or a timer. It returns whether the host waits for an answer.
handlers: dict[bytes, Callable[[int, bytes], bool]] = {}

_ready: deque[Task] = deque()
_awaiting: dict[int, Task] = {}
_spare_gates: list[_thread.LockType] = []
_numbers = itertools.count(1)
_alive = 0


def spawn(server: Server, work: Callable[[], None]) -> None:
    global _alive
    if _alive >= MOST_TASKS:
        raise RuntimeError(f"can't start new thread: an answer may have {MOST_TASKS} at once")
    _alive += 1
    task = Task(server, work)
    server.tasks[task] = None
    _ready.append(task)


def wake(task: Task) -> None:
    if task.waiting:
        task.waiting = False
        _ready.append(task)


def ask(kind: bytes, payload: bytes) -> bytes:
    """Sends the host a message, and waits for its reply or for a wake."""
    me, number = current, next(_numbers)
    if not me.server.closed:
        channel.post(kind, number, payload)
    _awaiting[number] = me
    try:
        suspend()
    finally:
        del _awaiting[number]
    return me.reply


def sleep(seconds: float) -> None:
    ask(b"sleep", b"%d" % math.ceil(min(seconds, 1e9) * 1e9))


def suspend() -> None:
    """Lets the other tasks run until this one is woken."""
    me = current
    if not me.server.closed or me.kills >= _MOST_KILLS:
        me.waiting = True
        following = _next()
        if following is not me:
            assert me.gate is not None
            _pass_baton(following)
            me.gate.acquire()
    if me.server.closed:
        me.kills += 1
        raise Killed


def serve() -> None:
    """Takes the host's messages until it goes away."""
    _pass_baton(_next())


def _next() -> Task:
    global now, turn
    while not _ready:
        if turn % 2:
            turn += 1
            channel.post(b"idle", 0)
            channel.flush()
        kind, number, now, payload = channel.receive()
        if kind in handlers:
            turn += handlers[kind](number, payload)
            continue
        turn += 1
        if task := _awaiting.get(number):
            task.reply = payload
            wake(task)
    return _ready.popleft()


def _pass_baton(task: Task) -> None:
    global current
    current = task
    if task.gate is None and _spare_gates:
        task.gate = _spare_gates.pop()
    if task.gate is None:
        task.gate = _thread.allocate_lock()
        _thread.start_new_thread(_carry, (task.gate,))
    else:
        task.gate.release()


def _carry(gate: _thread.LockType) -> None:
    """The life of one real thread. It takes on the next task itself whenever that has no thread yet."""
    global current, _alive
    while gate.acquire():
        while current.gate is gate:
            task = current
            try:
                task.work()
            except Killed:
                pass
            del task.server.tasks[task]
            _alive -= 1
            current = _next()
            current.gate = current.gate or gate
        _spare_gates.append(gate)
        _pass_baton(current)
