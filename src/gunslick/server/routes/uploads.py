"""Files that come as they were saved, as the body of a request."""

from typing import Any

from gunslick import catalog
from gunslick.core import records
from gunslick.core.errors import BadRecord
from gunslick.core.timeline import Timeline
from gunslick.server.limits import Limits

TAKES_A_FILE = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


def open_record(data: bytes, limits: Limits) -> Timeline[Any]:
    document = records.parse(data)
    if len(records.check(document).moves) > (most := limits.moves_per_table):
        raise BadRecord(f"moves: This server opens records of up to {most:,} moves")
    return catalog.open_record(document)
