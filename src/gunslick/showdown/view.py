"""What a side knows, as JSON."""

from gunslick.core.game import Json
from gunslick.showdown.inches import to_spot
from gunslick.showdown.rules.ending import last_bound
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import State, side_is_asked
from gunslick.showdown.rules.town import Deck
from gunslick.showdown.scenario.cast import Cast, Roster
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.endings import ending_name


def view(scenario: Scenario, known: State, side: int) -> Json:
    cast = scenario.cast
    volley = {"target": _id(cast.men, known.target), "percent": known.percent}
    return {
        "phase": known.phase.name.lower(),
        "turn": cast.sides.ids[known.side] if side_is_asked(known) else None,
        "active": _id(cast.men, known.active),
        "bound": known.bound,
        "bounds": last_bound(scenario.town, known),
        "posse": bool(known.posse),
        "deck": _id(cast.decks, known.deck),
        "card": _id(cast.cards, known.card),
        "decks": decks_of(cast, known.decks),
        "men": {key: _man(scenario, known, man, side) for man, key in enumerate(cast.men.ids)},
        "horses": {
            key: {
                "at": to_spot(horse.at),
                "rider": _id(cast.men, horse.rider),
                "moved": bool(known.ridden >> number & 1),
            }
            for number, (key, horse) in enumerate(zip(cast.horses.ids, known.horses, strict=True))
        },
        "sack": {"at": to_spot(known.sack), "on": _id(cast.horses, known.sack_on)},
        "exit": to_spot(scenario.town.way_out),
        "volley": None if known.target == NONE else volley,
        "ending": ending_name(known.ending) if known.ending else None,
        "winners": [] if known.winner == NONE else [cast.sides.ids[known.winner]],
    }


def decks_of(cast: Cast, decks: list[Deck]) -> Json:
    return {
        gang: {card: count for card, count in zip(cast.cards.ids, deck.cards, strict=True) if count}
        for gang, deck in zip(cast.decks.ids, decks, strict=True)
    }


def _man(scenario: Scenario, known: State, number: int, side: int) -> Json:
    man, cast, own_side = known.men[number], scenario.cast, scenario.town.profiles[number].side
    seen = man.at != NOWHERE or own_side == side
    return {
        "side": cast.sides.ids[own_side],
        "at": to_spot(man.at),
        "horse": _id(cast.horses, man.horse),
        "rounds": man.rounds,
        "wounds": man.wounds,
        "down": man.down,
        "dead": man.dead,
        "prone": man.prone if seen else None,
        "drawn": man.drawn if seen else None,
        "hidden": man.hidden,
        "deaf": man.deaf,
        "warned": bool(man.warned),
        "wanted": man.wanted,
        "dander": man.dander,
    }


def _id(roster: Roster, number: int) -> str | None:
    return None if number == NONE else roster.ids[number]
