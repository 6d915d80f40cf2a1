"""Builds `threading` on tasks. Events, queues and ThreadPoolExecutor are made of locks and threads, so they follow."""

from __future__ import annotations

import itertools
import queue
import threading
import time
import traceback
from collections import deque
from concurrent.futures import Future
from typing import Any

from guest import tasks

_serials = itertools.count()


class _Lock:
    def __init__(self) -> None:
        self._held = False
        self._waiting: deque[tasks.Task] = deque()

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if not self._held:
            self._held = True
            return True
        if not blocking or timeout == 0:
            return False
        me = tasks.current
        self._waiting.append(me)
        if timeout < 0:
            tasks.suspend()
        else:
            tasks.sleep(timeout)
        if me not in self._waiting:
            return True
        self._waiting.remove(me)
        return False

    def release(self) -> None:
        if not self._held:
            raise RuntimeError("release unlocked lock")
        if self._waiting:
            tasks.wake(self._waiting.popleft())
        else:
            self._held = False

    def locked(self) -> bool:
        return self._held

    def __exit__(self, *_: object) -> None:
        self.release()

    __enter__ = acquire
    _at_fork_reinit = __init__


def _start(thread: threading.Thread) -> None:
    if "_ended" in vars(thread):
        raise RuntimeError("threads can only be started once")
    ended = threading.Event()

    def run() -> None:
        try:
            thread.run()
        except (Exception, SystemExit):
            traceback.print_exc()
        finally:
            ended.set()

    tasks.spawn(tasks.current.server, run)
    vars(thread)["_ended"] = ended


def _join(thread: threading.Thread, timeout: float | None = None) -> None:
    if "_ended" not in vars(thread):
        raise RuntimeError("cannot join thread before it is started")
    vars(thread)["_ended"].wait(timeout)


def _is_alive(thread: threading.Thread) -> bool:
    return "_ended" in vars(thread) and not vars(thread)["_ended"].is_set()


def serial(holder: Any) -> int:
    """Stands in for a hash by address, which would order a set of futures differently in each run."""
    if not hasattr(holder, "_serial"):
        holder._serial = next(_serials)
    return int(holder._serial)


def install() -> None:
    vars(threading).update(Lock=_Lock, _allocate_lock=_Lock, RLock=vars(threading)["_PyRLock"], _time=time.monotonic)
    vars(queue).update(SimpleQueue=vars(queue)["_PySimpleQueue"], time=time.monotonic)
    for name, method in {"start": _start, "join": _join, "is_alive": _is_alive, "__hash__": serial}.items():
        setattr(threading.Thread, name, method)
    setattr(Future, "__hash__", serial)
