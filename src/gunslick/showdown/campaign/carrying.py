"""A scene as the last one left things. It edits a draft, so all else stays as it was written."""

from copy import deepcopy

from gunslick.core.checking import LONGEST_NAME
from gunslick.core.errors import BadScenario
from gunslick.core.game import Json
from gunslick.core.wording import listed, within
from gunslick.showdown.campaign.fates import Fates
from gunslick.showdown.inches import to_spot
from gunslick.showdown.scenario.cast import horse_of
from gunslick.showdown.scenario.formats import beyond_its_format
from gunslick.showdown.scenario.goals import Parties, for_each_side
from gunslick.showdown.scenario.people import Side
from gunslick.showdown.scenario.places import spots_in
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.scenario.stakes import Goal

FORMAT_OF_WOUNDS = 2


def spent_sides(scenario: Scenario, fates: Fates) -> list[Side]:
    """Those with nobody left, or only captives, whom nobody could free."""
    gone = _gone(fates)
    return [
        side
        for side in scenario.document.sides
        if any(man.key in gone for man in side.men)
        and all(man.key in gone or man.captive for man in side.men)
    ]


def carried_over(scenario: Scenario, draft: Json, fates: Fates) -> Json:
    """The draft is the scenario's own, with its keys in their standard spelling."""
    document, spent, gone = scenario.document, spent_sides(scenario, fates), _gone(fates)
    sides = [
        side.model_copy(update={"men": [man for man in side.men if man.key not in gone]})
        for side in document.sides
        if side not in spent
    ]
    gangs = sum(gang not in spent for gang in document.gangs)
    if len(sides) < 2 or not gangs:
        names = listed(within(side.name) for side in spent)
        lack = "two sides" if len(sides) < 2 else "a gang"
        raise BadScenario(f"Nobody is left to fight for {names}, and a scene needs {lack}")
    draft, staying = deepcopy(draft), {man.key for side in sides for man in side.men}
    _cast_anew(scenario, draft, fates, staying)
    _leave_laden_horses(scenario, draft, staying)
    if document.goals:
        goals = zip(document.goals, draft["goals"], strict=True)
        mended = (_mended(scenario, *goal, Parties(sides, gangs)) for goal in goals)
        draft["goals"] = [goal for goal in mended if goal]
        if not draft["goals"]:
            raise BadScenario("Nothing is left to fight for: every goal is about men who are gone")
    known = {man.key: man for man in document.absent} | fates
    draft["absent"] = [
        man.model_dump(exclude_defaults=True) for key, man in known.items() if key not in staying
    ]
    draft = {key: value for key, value in draft.items() if value != []}
    return draft | {"format": FORMAT_OF_WOUNDS} if any(beyond_its_format(draft)) else draft


def _gone(fates: Fates) -> set[str]:
    return {key for key, man in fates.items() if man.out}


def _cast_anew(scenario: Scenario, draft: Json, fates: Fates, staying: set[str]) -> None:
    tables = [*draft["gangs"], *([draft["law"]] if scenario.document.law else [])]
    for side, table in zip(scenario.document.sides, tables, strict=True):
        men = list(zip(side.men, table["men"], strict=True))
        for man, row in men:
            if man.key in fates and fates[man.key].wounds != man.wounds:
                row["wounds"] = fates[man.key].wounds
        table["men"] = [row for man, row in men if man.key in staying]
    draft["gangs"] = [gang for gang in draft["gangs"] if gang["men"]]
    if scenario.document.law and not draft["law"]["men"]:
        draft["ordinances"] = []
        del draft["law"]


def _leave_laden_horses(scenario: Scenario, draft: Json, staying: set[str]) -> None:
    """A man's own horse goes with him, unless the scene's loot is on it."""
    laden, layout = {piece.on for piece in scenario.document.loot}, scenario.layout
    for _, man in scenario.cast.roster:
        if man.mounted is True and man.key not in staying and horse_of(man.key) in laden:
            at = man.spot or to_spot(
                spots_in(layout.ground, layout.zone(man.zone), mounted=True)[0]
            )
            name = f"{man.name}'s horse"[:LONGEST_NAME]
            draft.setdefault("horses", []).append({"id": horse_of(man.key), "name": name, "at": at})


def _mended(scenario: Scenario, goal: Goal, row: Json, parties: Parties) -> Json | None:
    """Without the men and sides that are gone. None if that leaves it nothing to be about."""
    men, were_men = {man.key for _, man in parties.men}, scenario.cast.men.ids
    who = [key for key in goal.who or () if key in (men if key in were_men else parties.seats)]
    if goal.who and not who:
        return None  # an empty `who` would mean everybody
    each = for_each_side([goal.model_copy(update={"who": who})], parties, scenario.document.loot)
    seats = [aim.side for aim in each if aim.men or aim.loot or goal.kind == "hold"]
    if not seats:
        return None
    if who != (goal.who or []):
        row = row | {"who": who}
    if seats != parties.sides_called(goal.sides) or not set(goal.sides) <= parties.seats.keys():
        ids = {seat: key for key, (seat, *more) in parties.seats.items() if not more}
        row = row | {"side": [ids[seat] for seat in seats]}
    return row
