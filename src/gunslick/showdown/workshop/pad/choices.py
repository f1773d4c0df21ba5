"""What can be entered on the pad now. docs/pad.md says what each key holds."""

from collections.abc import Iterable

from gunslick.core.game import Json
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import A_MAN, ROWS, Action
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Phase
from gunslick.showdown.rules.targets import most_rounds, target_refusal
from gunslick.showdown.rules.town import has_gold
from gunslick.showdown.scenario.cast import Roster
from gunslick.showdown.text import chance
from gunslick.showdown.workshop.pad import deeds, errands, gunplay, prospects, witnesses
from gunslick.showdown.workshop.pad.slate import Slate


def choices(slate: Slate) -> Json:
    cast, state = slate.cast, slate.state
    seers, dispute = witnesses.possible(slate), errands.in_dispute(slate)
    by_chance = state.phase in chance.AWAITED and not (seers or dispute)
    return {
        "chance": list(chance.chances(cast, state)) if by_chance else [],
        **_deeds(slate),
        **_on_his_card(slate),
        **_on_the_move(slate),
        "stage": "under fire" if state.quarry != NONE else "moved" if slate.has_moved else "free",
        "witnesses": _ids(cast.men, seers),
        "holding": dispute
        and {"zone": cast.zones.ids[dispute[0]], "sides": _ids(cast.sides, dispute[1])},
        "notes": _notes(slate) if state.phase != Phase.OVER and has_gold(slate.town) else [],
    }


def _deeds(slate: Slate) -> Json:
    phase = slate.state.phase
    offered = deeds.offered(slate) if phase == Phase.ACT else {}
    labels = {entry: deed.label for entry, deed in offered.items()}
    if phase == Phase.RIDE:
        labels = {"wait": "No one else fires"} if slate.has_moved else {"done": "All have ridden"}
    named = {entry: _about(slate, d) for entry, d in offered.items() if d.move.named != NONE}
    return {"deeds": list(labels), "labels": labels, "named": named}


def _about(slate: Slate, deed: deeds.Deed) -> Json:
    action = Action(deed.move.action)
    man = slate.cast.men.ids[deed.move.named] if ROWS[action].names == A_MAN else None
    return {"action": action.name.lower(), "man": man, "holstered": deed.holstered}


def _on_his_card(slate: Slate) -> Json:
    town, cast, state = slate.town, slate.cast, slate.state
    if state.phase != Phase.ACT or slate.has_moved:
        return {"rounds": 0} | {k: [] for k in ("targets", "aims", "untapped", "exits", "luggage")}
    near, rounds = slate.side_by_side(), most_rounds(town, state, state.active)
    men = range(town.men if rounds else 0)
    # The range of a format 1 town has no horses, though its table may have some.
    horseless = slate.scenario.document.format > 1 and not town.horses
    untapped = prospects.untapped(town, state)
    exits = errands.exits(slate)
    return {
        "rounds": rounds,
        "targets": _ids(
            cast.men,
            (man for man in men if target_refusal(town, near, state.active, man) == Refusal.NONE),
        ),
        "aims": [None if man == NONE else cast.men.ids[man] for man in deeds.aims(slate)],
        "untapped": [
            action.name.lower()
            for action in untapped
            if not (horseless and ROWS[action].needs == "horses")
        ],
        "exits": _ids(cast.zones, exits),
        "luggage": _ids(cast.loot, errands.luggage(slate) if exits else ()),
    }


def _on_the_move(slate: Slate) -> Json:
    cast, snaps, brings = slate.cast, {}, {}
    loads: dict[int, Json] = {}  # the same for all the riders of a side
    for man in slate.movers():
        key, side = cast.men.ids[man], slate.town.profiles[man].side
        if watchers := gunplay.watchers(slate, man):
            snaps[key] = _ids(cast.men, watchers)
        if side not in loads and slate.state.quarry == NONE:
            zones = errands.bringable(slate, man).items()
            loads[side] = {cast.zones.ids[zone]: _ids(cast.loot, loot) for zone, loot in zones}
        if loads.get(side):
            brings[key] = loads[side]
    return {"snaps": snaps, "brings": brings}


def _notes(slate: Slate) -> list[str]:
    """Those that would change anything."""
    town, state = slate.town, slate.state
    winners = [
        f"winner {key}"
        for side, key in enumerate(slate.cast.sides.ids)
        if not prospects.why_it_cannot_win(town, state, side)
    ]
    return ["gold moved"] * prospects.posse_could_come(town, state) + winners


def _ids(roster: Roster, numbers: Iterable[int]) -> list[str]:
    return [roster.ids[number] for number in numbers]
