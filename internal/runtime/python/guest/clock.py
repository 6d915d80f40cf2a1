"""Puts `time` and `datetime` on the lab's clock."""

from __future__ import annotations

import datetime
import time
from collections.abc import Callable
from typing import Any

from guest import tasks

# Where the monotonic clocks begin. They stay small, so that a float holds their nanoseconds.
_BOOT = 1_800_000_000 * 10**9

_real_datetime = datetime.datetime
real_sleep = time.sleep


def _seconds() -> float:
    return tasks.now / 1e9


def _sleep(seconds: float) -> None:
    if not isinstance(seconds, (int, float)):
        raise TypeError(f"time.sleep takes an int or a float, not {type(seconds).__name__}")
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    tasks.sleep(seconds)


def _of_now(convert: Callable[[float], Any]) -> Callable[..., Any]:
    return lambda seconds=None: convert(_seconds() if seconds is None else seconds)


class _AnyDatetime(type):
    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, _real_datetime)


class _Datetime(_real_datetime, metaclass=_AnyDatetime):
    """The real class is written in C, and cannot be changed."""

    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> _Datetime:
        return cls.fromtimestamp(_seconds(), tz)

    @classmethod
    def utcnow(cls) -> _Datetime:
        return cls.now()


def install() -> None:
    strftime = time.strftime
    virtual = vars(time)
    virtual.update(time=_seconds, time_ns=lambda: tasks.now, sleep=_sleep)
    for name in ("monotonic", "perf_counter"):
        virtual[name] = lambda: (tasks.now - _BOOT) / 1e9
        virtual[name + "_ns"] = lambda: tasks.now - _BOOT
    for name in ("gmtime", "localtime", "ctime"):
        virtual[name] = _of_now(virtual[name])
    virtual["strftime"] = lambda layout, moment=None: strftime(layout, moment or time.gmtime())
    _Datetime.__name__ = _Datetime.__qualname__ = "datetime"
    _Datetime.__module__ = "datetime"
    vars(datetime)["datetime"] = _Datetime
