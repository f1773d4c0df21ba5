"""Shots at a range that the umpire has measured: on a man's card, or by his aim."""

import re
from decimal import ROUND_CEILING, Decimal
from typing import NamedTuple

from gunslick.core.errors import IllegalMove
from gunslick.core.game import Json
from gunslick.core.rule import clone
from gunslick.core.wording import quoted, within
from gunslick.showdown.rules import turns
from gunslick.showdown.rules.aiming import provoke
from gunslick.showdown.rules.geometry import TENTHS, distance
from gunslick.showdown.rules.ground import MAX_INCHES, NONE
from gunslick.showdown.rules.gunfire import volley_terms
from gunslick.showdown.rules.move import ROWS, Action, Move
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.targets import most_rounds, shot_refusal
from gunslick.showdown.text.refusals import explain
from gunslick.showdown.workshop.odds import reckoning
from gunslick.showdown.workshop.pad import prospects
from gunslick.showdown.workshop.pad.shooting_range import stand_apart
from gunslick.showdown.workshop.pad.slate import Slate

MEASURED = r" at (\S+)( prone)?( cover)?(?: on (\S+))?"
VOLLEY = re.compile(r"fire (.+) ([0-9]{1,3})" + MEASURED)
SNAP = re.compile(r"snap (\S+) (\S+)" + MEASURED)
INCHES = re.compile(r"[0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9}")


class Aim(NamedTuple):
    target: str
    inches: str  # as it was typed
    prone: bool = False
    cover: bool = False
    horse: str | None = None  # the target's
    firer: str | None = None  # if he fires by his aim, and not on his card


def fire(slate: Slate, words: list[str]) -> None:
    if not (volley := VOLLEY.fullmatch(" ".join(words))):
        raise IllegalMove("This should read like 'reload' or 'fire bad-bob 3 at 7.5 prone cover'")
    name, rounds, inches, prone, cover, horse = volley.groups()
    state, _, target = _staged(slate, Aim(name, inches, bool(prone), bool(cover), horse))
    slate.play(state, Move(Action.FIRE, target, int(rounds)))
    slate.seats.pop(target, None)


def snap(slate: Slate, words: list[str]) -> None:
    """One of those who aim has the mover in sight. They fire once all of them are entered."""
    if not (shot := SNAP.fullmatch(" ".join(words))):
        raise IllegalMove("This should read like 'snap sheff bad-bob at 7.5 prone cover'")
    name, mover, inches, prone, cover, horse = shot.groups()
    state, firer, target = _staged(slate, Aim(mover, inches, bool(prone), bool(cover), horse, name))
    if cause := _refusal(slate, state, firer, target, state.men[firer].aim):
        raise IllegalMove(cause)
    state.men[firer].snap, state.quarry = _provoked(slate, state, target).men[firer].snap, target
    # Each firer keeps his true range, by which a miss may deafen.
    tenths = distance(state.men[firer].at, state.men[target].at)
    stand_apart(state, firer, target, tenths, cover=False)
    slate.state, slate.has_moved = state, True
    slate.seats.pop(target, None)
    slate.unhorse_all()
    if not watchers(slate, target):
        end_the_move(slate)


def end_the_move(slate: Slate) -> None:
    if slate.state.phase == Phase.ACT:
        slate.play(slate.state, Move(Action.WAIT))
    else:
        slate.has_moved = False
        turns.carry_on(slate.town, slate.state, slate.log)


def watchers(slate: Slate, mover: int) -> list[int]:
    """Those whose fire he could draw, and who are not entered yet."""
    state = slate.state
    if not any(man.aim for man in state.men):
        return []
    undecided = state.phase == Phase.ACT and not slate.has_moved
    if undecided and not any(ROWS[a].provokes for a in prospects.untapped(slate.town, state)):
        return []
    staged = slate.side_by_side()
    staged.men[mover].prone = False
    men = zip(state.men, _provoked(slate, staged, mover).men, strict=True)
    return [number for number, (man, provoked) in enumerate(men) if provoked.snap and not man.snap]


def odds(slate: Slate, aim: Aim) -> list[Json]:
    """For each size of volley that he could fire."""
    if slate.state.phase != Phase.ACT and aim.firer is None:
        raise IllegalMove("Nobody can fire until a man's card is drawn")
    state, firer, target = _staged(slate, aim)
    sizes = range(1, most_rounds(slate.town, state, firer) + 1)
    volleys = []
    for rounds in sizes if aim.firer is None else [state.men[firer].aim]:
        terms = volley_terms(slate.town, state, firer, target, rounds)
        cause = _refusal(slate, state, firer, target, rounds)
        volleys.append({"rounds": rounds, **reckoning(terms, allowed=not cause), "refusal": cause})
    return volleys


def _provoked(slate: Slate, staged: State, mover: int) -> State:
    state = clone(staged)
    provoke(slate.town, state, mover, Move(Action.MOVE), state.men[mover].at)
    return state


def _refusal(slate: Slate, state: State, firer: int, target: int, rounds: int) -> str | None:
    if not (reason := shot_refusal(slate.town, state, firer, target, rounds)):
        return None
    on_his_card = clone(state)
    on_his_card.active = firer
    return explain(slate.scenario, on_his_card, Move(Action.FIRE, target, rounds), reason)


def _staged(slate: Slate, aim: Aim) -> tuple[State, int, int]:
    """With the firer and his target as the umpire sees them."""
    if not INCHES.fullmatch(aim.inches) or Decimal(aim.inches) > MAX_INCHES:
        raise IllegalMove(f"A range is 0 to {MAX_INCHES} inches, not {quoted(aim.inches)}")
    tenths = int((Decimal(aim.inches) * TENTHS).to_integral_value(ROUND_CEILING))
    state, men = slate.staged(), slate.cast.men
    firer, target = state.active, men.find(aim.target)
    if aim.firer is not None:
        firer = men.find(aim.firer)
        if firer not in watchers(slate, slate.mover_called(aim.target)):
            at = within(men.names[target])
            raise IllegalMove(f"{men.names[firer]} has no aimed shot to fire at {at}")
    stand_apart(state, firer, target, tenths, cover=aim.cover)
    mark = state.men[target]
    mark.prone = aim.prone or mark.down > 0
    mark.horse = NONE if aim.horse is None else slate.cast.horses.find(aim.horse)
    if mark.prone and (mark.horse != NONE or state.phase == Phase.RIDE):
        raise IllegalMove(f"{men.names[target]} cannot be both prone and mounted")
    return state, firer, target
