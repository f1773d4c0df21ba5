"""Standing orders and automatic moves."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Path, Response

from gunslick.server import orders, seat_commands
from gunslick.server.context import AtTable, Visit
from gunslick.server.refused import Refused
from gunslick.server.responses import answer
from gunslick.server.routes.bodies import AutomaticWish, Lingering
from gunslick.server.schema.tables import CarriedOn, Standing
from gunslick.server.seating import Automatic
from gunslick.showdown.adapters.orders.book import OrderBook
from gunslick.showdown.adapters.orders.order import OrderWish
from gunslick.showdown.adapters.table import ShowdownTableAdapter

router = APIRouter(prefix="/api/tables/{table_id}", tags=["Orders"])

Man = Annotated[str, Path(max_length=100)]


@router.get("/orders", response_model=Standing)
async def get_the_orders(visit: AtTable) -> Response:
    """What the server is to do for the token's seat. No other seat is ever told."""
    seat_commands.require(visit.caller.seat is not None, visit.caller, "a player")
    return answer(orders.told(visit.table, str(visit.caller.seat)))


@router.post("/orders/{man}", response_model=Standing)
async def give_an_order(man: Man, wish: OrderWish, visit: AtTable) -> Response:
    """Showdown: it replaces any that he has."""
    return await _revise(visit, lambda book: book.give(man, wish, visit.table.plies))


@router.post("/orders/{man}/resume", response_model=Standing)
async def resume_an_order(man: Man, visit: AtTable) -> Response:
    """Showdown: what stopped it is taken as known and accepted."""
    return await _revise(visit, lambda book: book.resume(man, visit.table.plies))


@router.delete("/orders/{man}", response_model=Standing)
async def cancel_an_order(man: Man, visit: AtTable) -> Response:
    """Showdown: it is no fault if he has none."""
    return await _revise(visit, lambda book: book.cancel(man))


@router.post("/automatic", response_model=Standing)
async def choose_what_is_automatic(wish: AutomaticWish, visit: AtTable) -> Response:
    """Which moves the server makes for the token's seat. At first it makes none."""
    seat = await orders.automate(visit.table, visit.caller, Automatic(**wish.model_dump()))
    return answer(orders.told(visit.table, seat))


@router.post("/carry-on", response_model=CarriedOn)
async def carry_on(seen: Lingering, visit: AtTable) -> Response:
    """Makes the move that is ordered or automatic now, if any, without the usual pause.

    `moved` says whether the table has left that version, by this request or otherwise.
    """
    moved = await orders.carry_on(visit.table, visit.caller, seen.version, seen.linger)
    return answer({"moved": moved, **orders.told(visit.table, str(visit.caller.seat))})


async def _revise(visit: Visit, write: Callable[[OrderBook], None]) -> Response:
    table, adapter = visit.table, visit.table.adapter
    if not isinstance(adapter, ShowdownTableAdapter):
        raise Refused(HTTPStatus.NOT_FOUND, "There are no men to give orders to in this game")

    def change(seat: str, given: orders.Orders) -> orders.Orders:
        write(book := adapter.order_book(table.state_for(seat), seat, given))
        return book.stored()

    return answer(orders.told(table, await orders.revise(table, visit.caller, change)))
