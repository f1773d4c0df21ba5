"""The small print: the casualty list, the box score and the notices."""

from collections import Counter
from dataclasses import dataclass

from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import Status
from gunslick.showdown.text.gazette.english import hour, some, times
from gunslick.showdown.text.gazette.notebook import Notebook
from gunslick.showdown.text.gazette.pen import Pen

COLUMNS = ("Rounds", "Volleys", "Hits", "Kills", "Wounds", "Paces")


@dataclass(frozen=True)
class Casualty:
    name: str
    fate: str


@dataclass(frozen=True)
class Score:
    name: str
    dead: bool
    figures: tuple[int, ...]  # in the order of COLUMNS


def casualties(pen: Pen, notes: Notebook) -> dict[str, list[Casualty]]:
    """The dead in the order of their going, then all the others who came to grief."""

    def entry(man: int, key: str, /, **facts: str) -> Casualty:
        facts["side"] = pen.side(notes.side_of(man))
        return Casualty(notes.scenario.cast.men.names[man], pen.fill(key, facts))

    dead = [
        entry(
            volley.target,
            "casualty.struck" if volley.blade else "casualty.dead",
            man=pen.full_name(volley.man),
            where=pen.landmarks.where(volley.at),
            hour=hour(volley.day),
        )
        for volley in notes.volleys
        if volley.result == "kill"
    ]
    hurt = [
        entry(man, "casualty.wounded", times=times(notes.wounds(man)))
        for man in notes.men(dead=False, hurt=True)
    ]
    deaf = [entry(man, "casualty.deaf") for man in notes.men(dead=False, deaf=True)]
    lists = {"Killed": dead, "Wounded": hurt, "Deafened": deaf}
    for heading, mark in (("Arrested", "arrested"), ("Fled", "broken")):
        lists[heading] = [entry(man, f"casualty.{mark}") for man in notes.men(None, **{mark: True})]
    return {heading: entries for heading, entries in lists.items() if entries}


def box_score(notes: Notebook) -> dict[str, list[Score]]:
    sides = notes.scenario.cast.sides.ids
    return {side: [_score(notes, man) for man in notes.men(side)] for side in sides}


def _score(notes: Notebook, man: int) -> Score:
    volleys = [volley for volley in notes.volleys if volley.man == man]
    results, now = Counter(volley.result for volley in volleys), notes.state.men[man]
    figures = (
        sum(volley.rounds for volley in volleys),
        len(volleys),
        results["wound"] + results["kill"],
        results["kill"],
        notes.wounds(man),
        round(notes.travelled[man]),
    )
    return Score(notes.scenario.cast.men.names[man], now.status == Status.DEAD, figures)


def notices(pen: Pen, notes: Notebook) -> dict[str, str]:
    strays = sum(horse.rider == NONE and horse.at != NOWHERE for horse in notes.state.horses)
    wanted = notes.men(wanted=True, dead=False, arrested=False, captive=False)
    law = notes.scenario.document.law
    vacancy = law is None or not notes.men(law.key, dead=False, broken=False)
    offered = {
        "Wanted": wanted and pen.line("notice.wanted", men=pen.men(wanted)),
        "Situation vacant": vacancy and pen.line("notice.vacancy"),
        "Strayed": strays and pen.line("notice.strays", horses=some(strays, "horse")),
        "Undertaking": pen.line("notice.busy" if notes.men(dead=True) else "notice.idle"),
        "The weather": pen.line("notice.lead" if notes.rounds else "notice.fair"),
    }
    return {heading: text for heading, text in offered.items() if isinstance(text, str)}
