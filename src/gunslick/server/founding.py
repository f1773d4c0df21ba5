"""Making a table for whoever asks: the checks before the work, and giving out its tokens."""

from functools import partial
from http import HTTPStatus

from gunslick.server.context import Context
from gunslick.server.jobs.tables import Opened
from gunslick.server.refused import Refused
from gunslick.server.schema.tables import Created
from gunslick.server.seating import Seating
from gunslick.server.store import people
from gunslick.server.store.people import Device
from gunslick.server.work.parcel import Parcel


def admit(shared: Context, me: Device | None, address: str) -> None:
    if shared.site.invited_only and not (me and people.is_invited(shared.store.reader, me.person)):
        message = "Only invited people make tables at this server; ask its operator for a link"
        raise Refused(HTTPStatus.FORBIDDEN, message)
    shared.rates.new_tables.spend(address)


async def found(
    shared: Context,
    game: tuple[Opened, Parcel],
    arranged: tuple[Seating, str, dict[str, str]],
    me: Device | None,
    address: str,
) -> Created:
    """A person becomes its host, and has the seats that are not kept for guests."""
    seating, host_token, tokens = arranged
    if me:
        seats = [seat for seat in (seating.seats | seating.bench).values() if not seat.open]
        his = [person for seat in seats for person in seat.people]
        digests, name = (
            [seating.host, *(each.digest for each in his)],
            len(his) == 1 and his[0].name,
        )
        await shared.store.run(partial(people.hold, me=me, digests=digests, name=name or None))
    table = await shared.lobby.create(*game, seating, address)
    return Created(id=table.id, tokens=tokens, host_token=host_token)
