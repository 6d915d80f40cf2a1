"""The first code that python3 runs. It is given the package's other modules on one line, since they are in no folder."""

import gc
import json
import os
import sys
import types
from typing import Any

# The statuses that launch.go knows.
TOO_OLD = 10
NO_BOTO3 = 11
OLDEST = (3, 9)


def boot() -> None:
    gc.disable()  # it would only slow the imports down
    if sys.version_info < OLDEST:
        sys.exit(TOO_OLD)
    sys.path[:] = [folder for folder in sys.path if folder]
    # Python has found the user's packages by now, and boto3 must not find their settings.
    os.environ["HOME"] = os.environ["USERPROFILE"] = os.devnull
    sources = json.loads(sys.stdin.buffer.readline())
    sys.modules["guest"] = types.ModuleType("guest")

    def load(name: str) -> types.ModuleType:
        module = sys.modules["guest." + name] = types.ModuleType("guest." + name)
        exec(compile(sources[name], "guest/" + name + ".py", "exec"), vars(module))
        return module

    load("channel")
    load("tasks")
    # boto3 keeps some functions of these modules as it is imported, so they are replaced first.
    for name in ("clock", "servers", "threads"):
        load(name).install()
    # boto3 would import much that only S3 and HTTP need.
    unneeded: dict[str, Any] = {"awscrt": None, "s3transfer.manager": types.SimpleNamespace(TransferConfig=object)}
    sys.modules.update(unneeded)
    try:
        load("sdk")
    except ImportError:
        sys.exit(NO_BOTO3)
    for name in ("shortcuts", "conditions", "loops", "failures", "answers", "confine"):
        load(name)
    load("main").run()


boot()
