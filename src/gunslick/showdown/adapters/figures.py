"""The tables of a study that only Showdown has. A column that a scene cannot fill is left out."""

from collections.abc import Iterator, Mapping

import numpy as np

from gunslick.core.wording import within
from gunslick.lab.statistics import Figures, Row, listing, mean, mean_of, share
from gunslick.lab.totals import Counts, Totals
from gunslick.showdown.adapters.liveliness import liveliness, waiting
from gunslick.showdown.bots.outcome import Shot
from gunslick.showdown.rules.town import GoalKind, has_gold, is_gun
from gunslick.showdown.scenario.cast import Roster
from gunslick.showdown.scenario.features import features_of
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.goals import briefed

SHOTS = {Shot.PLAIN: "Without aiming", Shot.AIMED: "Aimed", Shot.SNAP: "Snap shots"}


def tables_of(scenario: Scenario, totals: Totals) -> Iterator[Figures]:
    in_full = scenario.document.format > 1
    bounds = {"bounds": ("Bounds begun", mean(totals["bounds"]))}
    yield listing("bounds", "Times through the decks", "Mean", bounds)
    yield liveliness(scenario, totals)
    yield waiting(scenario, totals)
    if in_full:
        yield _points(scenario, totals)
        yield _goals(scenario, totals)
        yield _fates(scenario, totals)
    if scenario.town.pieces:
        yield _men(scenario, totals)
    if scenario.town.pieces and in_full:
        yield _loot(scenario, totals)
    yield _gunfire(scenario, totals)
    if scenario.town.gunfire.aim:
        yield _shots(totals)


def _points(scenario: Scenario, totals: Totals) -> Figures:
    sides = scenario.cast.sides
    rows = {
        key: (sides.names[side], mean_of(totals[f"points {side}"]))
        for side, key in enumerate(sides.ids)
    }
    return listing("points", "Points by side", "Points a game", rows)


def _goals(scenario: Scenario, totals: Totals) -> Figures:
    cast, rows = scenario.cast, {}
    for number, goal in enumerate(cast.goals):
        cells = {
            "met": share(totals["met"][number], totals.games),
            "in_full": share(totals["met in full"][number], totals.games),
            "points": mean_of(totals[f"goal {number}"]),
        }
        label = f"{goal.place + 1}. {cast.sides.names[goal.side]}. {briefed(cast, goal)}"
        rows[f"{goal.place + 1}.{cast.sides.ids[goal.side]}"] = Row(label, cells)
    columns = {"met": "Met at all", "in_full": "Met in full", "points": "Points a game"}
    note = "In full is for every piece, man or bound."
    if not has_gold(scenario.town):
        note += " What a side scores unopposed counts as met."
    return Figures("goals", "Goals", columns, rows, note)


def _shares(
    key: str, title: str, roster: Roster, columns: Mapping[str, tuple[str, Counts]], games: int
) -> Figures:
    """A row for each member. A column is a label, and a count of games for each."""
    rows = {
        member: Row(name, {column: share(some[n], games) for column, (_, some) in columns.items()})
        for n, (member, name) in enumerate(zip(roster.ids, roster.names, strict=True))
    }
    return Figures(key, title, {column: label for column, (label, _) in columns.items()}, rows)


def _fates(scenario: Scenario, totals: Totals) -> Figures:
    profiles, features = scenario.town.profiles, features_of(scenario.document)
    captives = np.array([profile.captive for profile in profiles])
    columns = {
        "in_play": ("Still in play", totals["present"] + totals["awaited"]),
        "dead": ("Dead", totals["dead"]),
    }
    if "arrest" in features:
        columns["arrested"] = "Arrested", totals["arrested"]
    if any(profile.nerve for profile in profiles):
        columns["broken"] = "Broken", totals["broken"]
    if "escape" in features:
        columns["left"] = "Got away", totals["left"]
    if "captives" in features:
        columns["captive"] = "Still captive", totals["captive"]
        columns["freed"] = "Was freed", captives * (totals.games - totals["captive"])
    return _shares("fates", "What became of the men", scenario.cast.men, columns, totals.games)


def _men(scenario: Scenario, totals: Totals) -> Figures:
    gold = scenario.cast.gold
    columns = {
        "survived": ("Survived", totals.games - totals["dead"]),
        "carried": (f"Moved {gold}", totals["carried"]),
        "got_out": (
            "Got it out" if scenario.town.pieces == 1 else "Got some out",
            totals["got_out"],
        ),
    }
    return _shares("men", f"The men and {gold}", scenario.cast.men, columns, totals.games)


def _loot(scenario: Scenario, totals: Totals) -> Figures:
    town, sides = scenario.town, scenario.cast.sides
    bringers = sorted({goal.side for goal in town.goals if goal.kind == GoalKind.BRING})
    columns = {"moved": ("Was moved", totals["moved"])}
    for side in bringers:
        label = f"Brought off by {within(sides.names[side])}"
        columns[f"brought.{sides.ids[side]}"] = label, totals[f"brought {side}"]
    if bringers and not has_gold(town):
        columns["unopposed"] = "Scored unopposed", totals["unopposed"]
    if "escape" in features_of(scenario.document):
        columns["taken_along"] = "Went with a man who left", totals["taken along"]
    columns["stayed"] = "Stayed", totals["stayed"]
    title = f"What became of {scenario.cast.gold}"
    return _shares("loot", title, scenario.cast.loot, columns, totals.games)


def _total(histogram: Counts) -> int:
    return int(histogram @ np.arange(len(histogram)))


def _gunfire(scenario: Scenario, totals: Totals) -> Figures:
    men, rows = scenario.cast.men, {}
    for man, (key, name) in enumerate(zip(men.ids, men.names, strict=True)):
        volleys, hits = totals[f"volleys {man}"], totals[f"hits {man}"]
        rate = share(_total(hits), _total(volleys))
        rows[key] = Row(name, {"shots": mean(volleys), "hits": mean(hits), "hit_rate": rate})
    arms = (w for man in scenario.town.profiles for w in man.weapons[: man.weapon_count])
    blows = "" if all(map(is_gun, arms)) else ", or one blow"
    columns = {"shots": "Shots a game", "hits": "Hits a game", "hit_rate": "Shots that hit"}
    note = f"A shot is one volley, of any number of rounds{blows}."
    return Figures("gunfire", "Gunfire", columns, rows, note)


def _shots(totals: Totals) -> Figures:
    rows = {}
    for shot, label in SHOTS.items():
        fired = totals[f"shots {shot}"]
        rate = share(totals["shots home"][shot], _total(fired))
        rows[shot.name.lower()] = Row(label, {"shots": mean(fired), "hit_rate": rate})
    note = (
        "A man who aims fires a snap shot at the first rival to stir. If none does, the shot on "
        "his next card is aimed."
    )
    columns = {"shots": "Shots a game", "hit_rate": "Shots that hit"}
    return Figures("shots", "Aiming", columns, rows, note)
