"""Reads steps from standard input. It sends each request to the endpoint, and makes each call of answer.py, with plain boto3."""

import contextlib
import decimal
import json
import os
import sys
import time
import urllib.request

now = 0.0


def sleep(seconds):
    global now
    now += seconds


# Only the waiting is skipped: one answer runs for 400 seconds.
time.sleep, time.time, time.monotonic = sleep, lambda: now, lambda: now

import answer  # noqa: E402

for step in json.load(sys.stdin, parse_float=decimal.Decimal):
    if "op" in step:
        headers = {"X-Amz-Target": "DynamoDB_20120810." + step["op"], "Content-Type": "application/x-amz-json-1.0"}
        urllib.request.urlopen(urllib.request.Request(os.environ["AWS_ENDPOINT_URL"], step["body"].encode(), headers)).close()
    else:
        now = step["now"]
        with contextlib.redirect_stdout(sys.stderr):
            getattr(answer, step["function"])(*step["args"])
        print(step["function"])
