import hmac
import logging
import os

from botocore.exceptions import ClientError
from reference import subjects

logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
log = logging.getLogger(__name__)
SECRET = os.environ["LOG_SECRET"].encode()


def find_subject(request_id, tax_id):
    try:
        item = subjects.get_item(Key={"taxId": tax_id}).get("Item")
    except ClientError:
        log.exception("%s failed", request_id)
        raise
    if item is None:
        log.info("%s found nobody for %s", request_id, hmac.new(SECRET, tax_id.encode(), "sha256").hexdigest())
        raise LookupError("No such subject")
    log.info("%s found %s", request_id, item["subjectId"])
    return item["name"]
