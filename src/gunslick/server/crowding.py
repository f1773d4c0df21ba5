"""Which tables leave memory when it is full, by their number or by their size."""

from collections import Counter
from collections.abc import Collection
from http import HTTPStatus

from gunslick.server.limits import Limits
from gunslick.server.refused import Refused
from gunslick.server.table import Table
from gunslick.server.work.parcel import Parcel

LET_GO = Refused(HTTPStatus.SERVICE_UNAVAILABLE, "The server is crowded; try again shortly")


def surplus(tables: Collection[Table], newcomer: Table | None, limits: Limits) -> list[Table]:
    """Idle ones first, the longest unvisited first. Then those of the address that has the most.

    Raises Refused if that is the newcomer's own address.
    """
    staying = dict.fromkeys([*tables, newcomer] if newcomer else tables)
    users = Counter(table.parcel for table in staying)  # a game that is shared counts once
    size = sum(table.size for table in staying) + sum(parcel.size for parcel in users)
    leaving, idle = [], (table for table in tables if not table.busy)
    while (too_many := len(staying) > limits.tables_in_memory) or size > limits.memory_bytes:
        table = next(idle, None) or _of_the_greediest(staying, newcomer, users, by_count=too_many)
        if table is None:
            if newcomer:
                raise _full(limits, by_count=too_many)
            break
        leaving.append(table)
        del staying[table]
        users[table.parcel] -= 1
        size -= table.size + (0 if users[table.parcel] else table.parcel.size)
    return leaving


def _of_the_greediest(
    tables: Collection[Table], newcomer: Table | None, users: Counter[Parcel], *, by_count: bool
) -> Table | None:
    held = Counter[str]()
    for table in tables:
        size = table.size + table.parcel.size // users[table.parcel]
        held[table.address] += 1 if by_count else size
    [(address, most)] = held.most_common(1)
    if newcomer and held[newcomer.address] == most:
        return None
    return next((each for each in tables if each.address == address and not each.changing), None)


def _full(limits: Limits, *, by_count: bool) -> Refused:
    limit = f"{limits.tables_in_memory:,}" if by_count else f"{limits.memory_bytes / 1e6:,g} MB of"
    message = f"The server has its limit of {limit} tables in play; try again later"
    return Refused(HTTPStatus.SERVICE_UNAVAILABLE, message)
