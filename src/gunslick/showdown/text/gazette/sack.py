"""What became of the gold."""

from gunslick.showdown.rules.state import Ending, sack
from gunslick.showdown.text.gazette.deeds import Deed, Haul
from gunslick.showdown.text.gazette.english import hour, paces, some
from gunslick.showdown.text.gazette.notebook import Notebook, length
from gunslick.showdown.text.gazette.pen import Pen, Words
from gunslick.showdown.text.landmarks import Spot, called, spot


def arrival(pen: Pen, notes: Notebook, deed: Deed) -> None:
    pen.say("gold.reached", man=pen.man(deed.man), side=pen.side(notes.side_of(deed.man)))


def haul(pen: Pen, notes: Notebook, deed: Haul, opener: Words) -> None:
    left = pen.landmarks.house(deed.path[0])
    out = left is not None and left != pen.landmarks.house(deed.at)
    pen.say(
        f"haul.{deed.how}_out" if out and deed.how.startswith("drag") else f"haul.{deed.how}",
        opener,
        man=pen.man(deed.man),
        aside=_aside(pen, notes, deed),
        house=left or "",
        far=paces(length(deed.path)),
        where=pen.where(deed.at),
    )


def hauls(pen: Pen, notes: Notebook, deeds: list[Haul], opener: Words) -> None:
    if len(deeds) == 1:
        haul(pen, notes, deeds[0], opener)
        return
    men = [deed.man for deed in deeds]
    case = "one" if len(set(men)) == 1 else "several"
    pen.say(f"hauls.{case}", opener, men=pen.men(men), where=pen.landmarks.where(deeds[-1].at))


def getaway(pen: Pen, notes: Notebook, deed: Haul, opener: Words) -> None:
    way_out = notes.scenario.cast.zones.names[notes.scenario.town.exit]
    facts = {"man": pen.man(deed.man), "far": paces(length(deed.path))}
    aside = _aside(pen, notes, deed)
    pen.say(f"getaway.{deed.how}", opener, aside=aside, exit=called(way_out), **facts)
    shot_at = [volley for volley in notes.volleys if volley.target == deed.man]
    parting = sum(v.rounds for v in shot_at if v.at_thief and v.day >= deed.began)
    others = [v for v in notes.volleys if v.day >= deed.began and v.target != deed.man]
    if parting:
        pen.say("getaway.under_fire", rounds=some(parting, "round"))
    elif others:
        pen.say("getaway.overlooked", **facts)
    elif notes.volleys and not shot_at:
        pen.say("getaway.untouched", **facts)


def seizure(pen: Pen, notes: Notebook, deed: Deed, opener: Words) -> None:
    wounded = notes.state.men[deed.man].wounds and pen.fresh("aside.mended")
    aside = pen.phrase("aside.mended") if wounded else ""
    pen.say("gold.seized", opener, man=pen.man(deed.man), aside=aside, where=pen.where(deed.at))
    if notes.hauls and pen.landmarks.house(start(notes)):
        pen.say("gold.delivered", men=pen.men(haul.man for haul in notes.hauls))


def at_rest(pen: Pen, notes: Notebook, ending: str) -> None:
    """For a game that no deed decided."""
    at = spot(sack(notes.state).at)
    far = sum(length(haul.path) for haul in notes.hauls)
    case = "sundown" if notes.state.ending else "press" if ending == "unfinished" else "truce"
    case = "posse" if notes.state.ending == Ending.POSSE else case
    pen.say(
        f"rest.{'moved' if far else 'unmoved'}",
        pen.phrase(f"opener.{case}", hour=hour(notes.day)),
        where=pen.landmarks.where(at),
        far=paces(far),
    )


def start(notes: Notebook) -> Spot:
    return spot(notes.scenario.town.gold)


def _aside(pen: Pen, notes: Notebook, deed: Haul) -> Words:
    """A man's recovery is news once, and so is a rival's taking over."""
    before = notes.hauls[: notes.hauls.index(deed)]
    known = any(old.man == deed.man and old.wounded for old in before)
    if deed.wounded and not known and pen.fresh("aside.mended"):
        return pen.phrase("aside.mended")
    rival = before and notes.side_of(before[-1].man) != notes.side_of(deed.man)
    if rival and pen.fresh("aside.heir"):
        return pen.phrase("aside.heir", side=pen.side(notes.side_of(deed.man)))
    return ""
