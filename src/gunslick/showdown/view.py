"""What a side knows, as JSON."""

from gunslick.core.game import Json
from gunslick.showdown.inches import to_spot
from gunslick.showdown.rules.ending import last_bound
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.nerve import next_shaken
from gunslick.showdown.rules.state import Piece, State, Status, sack, side_is_asked
from gunslick.showdown.rules.town import Deck, has_gold
from gunslick.showdown.scenario.cast import Cast, Roster
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.endings import ending_name

OUT = Status.DEAD, Status.ARRESTED, Status.BROKEN, Status.LEFT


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
        "sack": _sack(cast, sack(known)) if has_gold(scenario.town) else None,
        "exit": to_spot(scenario.town.way_out),
        "volley": None if known.target == NONE else volley,
        "ending": ending_name(known.ending) if known.ending else None,
        "winners": [] if known.winner == NONE else [cast.sides.ids[known.winner]],
        "points": dict(zip(cast.sides.ids, known.points, strict=True)),
        "loot": {
            key: _piece(cast, piece) for key, piece in zip(cast.loot.ids, known.loot, strict=True)
        },
        "firer": _id(cast.men, known.firer),
        "shaken": _id(cast.men, next_shaken(scenario.town, known)),
    }


def decks_of(cast: Cast, decks: list[Deck]) -> Json:
    return {
        gang: {card: count for card, count in zip(cast.cards.ids, deck.cards, strict=True) if count}
        for gang, deck in zip(cast.decks.ids, decks, strict=True)
    }


def _man(scenario: Scenario, known: State, number: int, side: int) -> Json:
    man, cast, profile = known.men[number], scenario.cast, scenario.town.profiles[number]
    seen, awaited = not man.hidden or profile.side == side, man.status == Status.AWAITED
    arms = [cast.weapons.ids[weapon.number] for weapon in profile.weapons[: profile.weapon_count]]
    return {
        "side": cast.sides.ids[profile.side],
        "at": None if awaited else to_spot(man.at),
        "horse": _id(cast.horses, man.horse),
        "rounds": man.rounds,
        "wounds": man.wounds,
        "down": man.down,
        "dead": man.status == Status.DEAD,
        "prone": man.prone if seen else None,
        "drawn": man.drawn if seen else None,
        "hidden": man.hidden,
        "deaf": man.deaf,
        "warned": bool(man.warned),
        "wanted": man.wanted,
        "dander": man.dander,
        "out": man.status.name.lower() if man.status in OUT else None,
        "captive": man.status == Status.CAPTIVE,
        "awaited": awaited,
        "enters_at": to_spot(man.at) if awaited else None,
        "weapon": arms[man.hand] if arms else None,
        "stowed": [
            {"weapon": key, "rounds": man.stowed[slot]}
            for slot, key in enumerate(arms)
            if slot != man.hand
        ],
        "aim": {"rounds": man.aim, "target": _id(cast.men, man.aim_at)} if man.aim else None,
        "carries": _id(cast.loot, man.load),
    }


def _sack(cast: Cast, piece: Piece) -> Json:
    return {"at": to_spot(piece.at), "on": _id(cast.horses, piece.horse)}


def _piece(cast: Cast, piece: Piece) -> Json:
    shown = piece if piece.gone_with == NONE else Piece()
    return _sack(cast, shown) | {
        "carrier": _id(cast.men, shown.man),
        "gone_with": _id(cast.sides, piece.gone_with),
        "brought": piece.brought,
    }


def _id(roster: Roster, number: int) -> str | None:
    return None if number == NONE else roster.ids[number]
