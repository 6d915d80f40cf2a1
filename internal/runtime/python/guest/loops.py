"""Gives asyncio an event loop that needs no sockets, and that waits on the lab's clock."""

from __future__ import annotations

import functools
import threading
from typing import Any

from guest import threads


@functools.cache
def install() -> None:
    import asyncio  # only for an answer that uses it, since it is slow to import

    class Task(asyncio.Task[Any]):
        __hash__ = threads.serial

    class Loop(asyncio.BaseEventLoop):
        """It is its own selector. The only event is a call from another thread."""

        def __init__(self) -> None:
            super().__init__()
            self._selector = self
            self._woken = threading.Event()
            self.set_task_factory(lambda loop, work, **options: Task(work, loop=loop, **options))

        def select(self, timeout: float | None) -> None:
            self._woken.wait(timeout)
            self._woken.clear()

        def _write_to_self(self) -> None:
            self._woken.set()

        def _process_events(self, _: None) -> None:
            pass

    vars(asyncio)["new_event_loop"] = vars(asyncio.events)["new_event_loop"] = Loop
