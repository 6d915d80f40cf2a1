from reference import *


def revise(case_id, report):
    with cases.batch_writer() as batch:
        for sk in (f"v{report['revision']:04}", "v0"):
            batch.put_item(Item={**report, "pk": case_id, "sk": sk})
