"""Makes what is global to a process follow the server whose task is running: chance, the environment and printing."""

from __future__ import annotations

import io
import os
import random
import sys
import uuid
from collections.abc import Callable, Iterator, MutableMapping
from typing import Any

from guest import channel, tasks

# The verdict shows only the beginning of what an answer prints, but a check may search much more.
_MOST_PRINTED_IN_A_TURN = 1 << 20


class _Environment(MutableMapping[str, str]):
    def __getitem__(self, name: str) -> str:
        return tasks.current.server.environment[name]

    def __setitem__(self, name: str, value: str) -> None:
        tasks.current.server.environment[name] = value

    def __delitem__(self, name: str) -> None:
        del tasks.current.server.environment[name]

    def __iter__(self) -> Iterator[str]:
        return iter(tasks.current.server.environment)

    def __len__(self) -> int:
        return len(tasks.current.server.environment)

    def copy(self) -> dict[str, str]:
        return dict(self)


class _Printer(io.TextIOBase):
    turn = printed = 0

    def write(self, text: str) -> int:
        if self.turn != tasks.turn:
            self.turn, self.printed = tasks.turn, 0
        if not tasks.current.server.closed and self.printed < _MOST_PRINTED_IN_A_TURN:
            self.printed += len(text) + 100
            channel.tell(b"print", text[:_MOST_PRINTED_IN_A_TURN])
        return len(text)


def _of_the_server(name: str) -> Callable[..., Any]:
    return lambda *args, **named: getattr(tasks.current.server.random, name)(*args, **named)


def salted_hash(value: object) -> int:
    """Python hashes text differently in each process, so `hash` must not agree between two servers."""
    return hash((tasks.current.server.seed, value)) if _holds_text(value) else hash(value)


def _holds_text(value: object) -> bool:
    return isinstance(value, (str, bytes)) or isinstance(value, (tuple, frozenset)) and any(map(_holds_text, value))


def install() -> None:
    for name, member in list(vars(random).items()):
        if isinstance(getattr(member, "__self__", None), random.Random):
            setattr(random, name, _of_the_server(name))
    seed = random.Random.seed

    def seed_from_the_server(generator: random.Random, a: Any = None, version: int = 2) -> None:
        seed(generator, tasks.current.server.random.getrandbits(64) if a is None else a, version)

    setattr(random.Random, "seed", seed_from_the_server)
    random_bytes = _of_the_server("randbytes")
    vars(random).update(_urandom=random_bytes)
    vars(uuid).update(_generate_time_safe=None, getnode=lambda: tasks.current.server.seed % 2**48)
    # One CPU, as in CloudShell, sizes a ThreadPoolExecutor alike on every machine.
    vars(os).update(urandom=random_bytes, environ=_Environment(), cpu_count=lambda: 1, process_cpu_count=lambda: 1)
    vars(sys).update(stdout=_Printer(), stderr=_Printer())
