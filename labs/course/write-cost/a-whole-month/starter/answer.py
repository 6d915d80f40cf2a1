from decimal import Decimal
from math import ceil

MILLION = Decimal(1_000_000)


def monthly_bill(load: dict, prices: dict) -> dict:
    """Returns the dollars of each line of a month's bill."""
    # So far, this is right only for one Region, small items and no indexes.
    # TODO: allow for item sizes, indexes, Regions, streams and backup.
    write_units = Decimal(load["inserts"])
    read_units = Decimal(load["gets"])
    return {
        "writes": write_units / MILLION * prices["millionWrites"],
        "reads": read_units / MILLION * prices["millionReads"],
        "storage": load["tableGB"] * prices["storageGBMonth"],
        "streams": 0,
        "backup": 0,
    }
