"""What a person has asked the server to do for his seat: standing orders and automatic moves."""

import asyncio
from collections.abc import Callable, Collection
from http import HTTPStatus
from typing import Any

from gunslick.core.errors import IllegalMove
from gunslick.core.game import CHANCE, Json
from gunslick.server import seat_commands
from gunslick.server.jobs import tables as jobs
from gunslick.server.refused import Refused
from gunslick.server.schema.tables import Standing
from gunslick.server.seating import Automatic, Caller
from gunslick.server.table import GAME_OVER, Table

Orders = dict[str, Json]


def told(table: Table, seat: str, *, in_company: bool = False) -> Standing:
    """`in_company`, he is not told what a rival at his screen must not see."""
    mine = table.seating.seats[seat]
    viewer = None if in_company else table.viewer(seat)
    orders = mine.orders if table.to_act else {}
    automatic: Any = mine.automatic and mine.automatic.model_dump()
    shown = table.adapter.tell_orders(table.timeline.state, viewer, orders) if orders else {}
    return {"orders": shown, "automatic": automatic}


def told_at_a_screen(table: Table, seats: Collection[str]) -> dict[str, Standing]:
    """Of those that have asked for anything."""
    standing = {}
    for key in seats:
        if table.seating.seats[key].asks_for_anything:
            standing[key] = told(table, key, in_company=len(seats) > 1)
    return standing


async def revise(table: Table, caller: Caller, change: Callable[[str, Orders], Orders]) -> str:
    """`change` is given the seat and its orders, and returns the new ones. Returns the seat."""
    async with table.locked():
        seat = _seat_of(table, caller)
        if table.to_act is None:
            raise Refused(HTTPStatus.CONFLICT, GAME_OVER)
        await _keep(table, seat, orders=change(seat, table.seating.seats[seat].orders))
    table.driver.carry_on()
    return seat


async def automate(table: Table, caller: Caller, automatic: Automatic) -> str:
    async with table.locked():
        seat = _seat_of(table, caller)
        await _keep(table, seat, automatic=automatic)
    table.driver.carry_on()
    return seat


async def carry_on(table: Table, caller: Caller, version: int, linger: float) -> bool:
    """At the word of the seat's screen. Returns whether the table has moved on from `version`."""
    async with table.locked():
        _seat_of(table, caller)
        if version != table.version:  # another screen was quicker, or the orderly
            return True
        return await _follow(table, table.seat_in_turn(caller, version), linger, heedless=False)


async def carry_on_unasked(table: Table, version: int, *, heedless: bool) -> None:
    async with table.locked():
        if table.version == version and table.to_act and table.awaits(table.to_act):
            await _follow(table, table.to_act, 0, heedless=heedless)


async def _follow(table: Table, seat: str, linger: float, *, heedless: bool) -> bool:
    mine = table.seating.seats[seat]
    # A lesson's every move is there to be made by the learner.
    automatic = Automatic() if table.lesson_step or not mine.automatic else mine.automatic
    move, orders = await _decide(table, seat, automatic, heedless=heedless)
    try:
        if move:
            await table.make(seat, move, linger)
    except IllegalMove:  # a lesson wants another, and would refuse this one for ever
        just_given = any(order["ply"] == table.plies for order in mine.orders.values())
        await _keep(table, seat, orders={})
        if just_given or not table.lesson_step:
            raise
        return False
    # Last, so that after a crash between the two the order only finds its step made.
    await _keep(table, seat, orders=orders)
    return move is not None


async def _decide(
    table: Table, seat: str, automatic: Automatic, *, heedless: bool
) -> tuple[str | None, Orders]:
    adapter, orders = table.adapter, table.seating.seats[seat].orders
    if table.timeline.to_act == CHANCE:
        return adapter.throw if automatic.throws and not table.seating.real_dice else None, orders
    arguments = adapter, table.state_for(seat), orders, automatic, heedless
    decided: asyncio.Future[tuple[str | None, Orders]] = (
        table.services.pool.submit(table.job(jobs.follow_orders, *arguments))
        if adapter.measures
        else table.reckon(jobs.follow_orders, *arguments)
    )
    return await decided


async def _keep(table: Table, key: str, **changes: object) -> None:
    """Only the seat's own screens are woken, since even an empty update would tell a rival."""
    seat = table.seating.seats[key]
    if all(getattr(seat, name) == value for name, value in changes.items()):
        return
    seats = table.seating.seats | {key: seat.model_copy(update=changes)}
    stored = table.seating.model_copy(update={"seats": seats}).model_dump_json()
    await table.services.store.revise(table.number, stored, table.plies)
    table.seating.seats = seats  # in place, as a new seating would void a bot's move
    for watcher in table.watchers:
        if seat.is_held_by(watcher.digests):
            watcher.wake()


def _seat_of(table: Table, caller: Caller) -> str:
    held = caller.digest is not None and table.seating.holder_of(caller.digest) is not None
    seat_commands.require(held and caller.seat is not None, caller, "a player")
    return str(caller.seat)
