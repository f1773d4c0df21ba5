"""What a move would cost a man with the law, and what threatens him."""

from gunslick.core.events import Event as Noted
from gunslick.core.game import Json
from gunslick.core.rule import clone
from gunslick.core.wording import listed, opening, within
from gunslick.showdown.bots.tactics import has_the_sack
from gunslick.showdown.rules import turns
from gunslick.showdown.rules.ending import brings_a_posse
from gunslick.showdown.rules.events import Crime, Event
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.goals import counts
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.law import law_lives, offences
from gunslick.showdown.rules.loot import burden, piece_at_hand
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import (
    Man,
    Phase,
    State,
    Status,
    held,
    in_play,
    is_able,
    is_present,
)
from gunslick.showdown.rules.targets import most_rounds, shot_refusal, target_refusal
from gunslick.showdown.rules.town import GoalKind, Town, are_rivals, has_gold, is_gun, is_lawman
from gunslick.showdown.scenario.prepared import Scenario

WANTED = {
    Crime.DEFIANCE: "He has been warned: this makes him wanted.",
    Crime.GUNFIRE: "The law will know of the shot: this makes him wanted.",
    Crime.ASSAULT: "The law will see it: this makes him wanted.",
    Crime.THEFT: "The law will see him with {gold}: this makes him wanted.",
}


def caution(scenario: Scenario, known: State, man: int, move: Move) -> str | None:
    """Found by trying the move, so that no rule is said twice. The move must be allowed."""
    town, after = scenario.town, clone(known)
    for other in after.men:
        if other.at == NOWHERE and other is not after.men[man]:
            other.hidden, other.status = False, Status.LEFT  # for all we know, he is not about
    log: list[Noted] = []
    turns.play(town, after, move, log)
    shots = _snap_shots(scenario, after, man)
    if after.phase == Phase.ROLL and move.action != Action.RIDE:  # hit or miss, his card ends
        turns.end_card(town, after, log)
    his = {Event(kind): detail for kind, who, detail, *_ in log if who == man}
    notes = ["This gives his hiding place away."] if Event.REVEALED in his else []
    fresh = offences(town, after, man) & ~offences(town, known, man)
    if Event.WANTED in his:
        notes.append(WANTED[Crime(his[Event.WANTED])].format(gold=scenario.cast.gold))
    elif fresh and law_lives(town, known) and not known.men[man].wanted:
        names = (law.name for n, law in enumerate(scenario.document.ordinances) if fresh >> n & 1)
        seen = "and the law will see it" if Event.WARNED in his else "if the law sees it"
        notes.append(f"This breaks {listed(names)}, {seen}.")
    elif Event.WARNED in his:
        notes.append("The law will see him there, and warn him.")
    if move.action == Action.FIRE and brings_a_posse(town, known, move.named):
        notes.append("Killing him before the gold has been moved brings a posse.")
    if move.action == Action.LEAVE:
        notes += _left_behind(scenario, known, man)
    return " ".join([*shots, *notes]) or None


def _snap_shots(scenario: Scenario, after: State, man: int) -> list[str]:
    """Of those who aim in the open. What he knows has no hidden man's aim in it."""
    if after.quarry != man:
        return []
    chances = {after.firer: after.percent} | {n: m.snap for n, m in enumerate(after.men) if m.snap}
    names = scenario.cast.men.names
    firers = listed(f"{within(names[n])} ({chance}%)" for n, chance in chances.items())
    return [f"This draws the fire of {firers}."] if after.firer != NONE else []


def _left_behind(scenario: Scenario, known: State, man: int) -> list[str]:
    town, side = scenario.town, scenario.town.profiles[man].side
    pieces = [name for n, name in enumerate(scenario.cast.loot.names) if _has(town, known, man, n)]
    notes = [f"He takes {listed(map(within, pieces))} along, unbrought."] if pieces else []
    friends = (m for n, m in enumerate(known.men) if n != man and town.profiles[n].side == side)
    return notes if any(map(in_play, friends)) else [*notes, "He is the last of his side in play."]


def _has(town: Town, known: State, man: int, piece: int) -> bool:
    return bool(burden(town, known, man) >> piece & 1)


def threats(scenario: Scenario, known: State, man: int) -> list[str]:
    """What should make him stop and think. A standing order ends when a new line appears."""
    town, me = scenario.town, known.men[man]
    if me.at == NOWHERE or not is_present(me):
        return []
    found = [
        *(["He has been warned"] if me.warned else []),
        *(["He is wanted"] if me.wanted else []),
        *(f"He has taken wound number {wound + 1}" for wound in range(me.wounds)),
    ]
    for other, rival in enumerate(known.men):
        if not are_rivals(town, man, other) or not _is_about(rival):
            continue
        name = within(scenario.cast.men.names[other])
        if has_gold(town) and has_the_sack(town, known, other):
            found.append(f"{opening(name)} has the sack")
        found += (f"{opening(name)} has {loot}" for loot in _spoils(scenario, known, other))
        if rival.drawn and _could_hit(town, known, other, man):
            gun = is_gun(held(town, known, other))
            found.append(f"{opening(name)} {'has a gun on him' if gun else 'is upon him'}")
        if rival.aim and rival.aim_at == man:
            found.append(f"{opening(name)} is aiming at him")
        if _is_after(town, known, man, other) and _could_hit(town, known, man, other):
            found.append(f"He has {name} in his sights")
    return found


def guns_on(scenario: Scenario, known: State, man: int, at: Point = NOWHERE) -> list[Json]:
    """The rivals who could hit him where he is, or would be, each with his best odds."""
    town = scenario.town
    if at != NOWHERE:
        known = clone(known)
        known.men[man].at = at
    armed = (n for n, rival in enumerate(known.men) if rival.drawn and _is_about(rival))
    shots = ((n, most_rounds(town, known, n)) for n in armed if known.men[man].at != NOWHERE)
    odds = {
        other: percent(town, known, other, man, rounds)
        for other, rounds in shots
        if shot_refusal(town, known, other, man, rounds) == Refusal.NONE
    }
    return [{"man": scenario.cast.men.ids[n], "percent": chance} for n, chance in odds.items()]


def _is_about(man: Man) -> bool:
    return is_able(man) and not man.hidden and man.at != NOWHERE


def _spoils(scenario: Scenario, known: State, man: int) -> list[str]:
    """In a game for goals, what he bears, or stands over and could drag."""
    town = scenario.town
    beside = piece_at_hand(town, known, man, NONE) if known.men[man].horse == NONE else NONE
    names = () if has_gold(town) else scenario.cast.loot.names
    return [
        within(name) for n, name in enumerate(names) if n == beside or _has(town, known, man, n)
    ]


def _is_after(town: Town, known: State, man: int, rival: int) -> bool:
    ours = (goal for goal in town.goals if goal.side == town.profiles[man].side)
    hunts = any(counts(goal, GoalKind.DEFEAT, rival) for goal in ours)
    return hunts or known.men[man].hidden or is_lawman(town, man)


def _could_hit(town: Town, known: State, man: int, target: int) -> bool:
    lawful = target_refusal(town, known, man, target) == Refusal.NONE
    volley = held(town, known, man).volley
    return lawful and volley > 0 and percent(town, known, man, target, volley) > 0
