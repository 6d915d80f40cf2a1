from decimal import Decimal
from math import ceil

MILLION = Decimal(1_000_000)


def monthly_bill(load: dict, prices: dict) -> dict:
    """Returns the dollars of each line of a month's bill."""
    sizes = [load["itemBytes"], *load["entryBytes"]]
    per_insert = sum(ceil(size / 1024) for size in sizes)
    write_units = load["inserts"] * per_insert * load["regions"]
    read_units = Decimal(load["gets"]) * ceil(load["itemBytes"] / 4096) / 2
    stored_gb = (load["tableGB"] + load["indexGB"]) * load["regions"]
    stream_reads = load["streamReads"]
    return {
        "writes": write_units / MILLION * prices["millionWrites"],
        "reads": read_units / MILLION * prices["millionReads"],
        "storage": stored_gb * prices["storageGBMonth"],
        "streams": stream_reads / MILLION * prices["millionStreamReads"],
        "backup": load["tableGB"] * prices["pitrGBMonth"],
    }
