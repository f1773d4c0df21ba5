"""Reads a Gazette as a person does: by its text."""

import json
import random
from functools import cache
from html.parser import HTMLParser
from importlib.resources import files

import gunslick
from gunslick import catalog
from gunslick.showdown.text import gazette
from gunslick.showdown.text.gazette.notebook import Notebook
from tests.showdown.generated import any_scene
from tests.showdown.scene import BARN, HIDES, NO_GUNS, SHED, rider, scenario

EMPTY = {"meta", "br"}


class Paper(HTMLParser):
    def __init__(self, record):
        super().__init__()
        self.html = gazette.page(catalog.open_record(record))
        self.elements, self._open = [], []
        self.feed(self.html)
        assert not self._open

    def handle_starttag(self, tag, attributes):
        names = {tag, *(f".{name}" for name in dict(attributes).get("class", "").split())}
        around = set().union(*(element["names"] for element in self._open))
        element = {"names": names, "around": around, "text": "", **dict(attributes)}
        self.elements.append(element)
        if tag not in EMPTY:
            self._open.append(element)

    def handle_endtag(self, tag):
        assert tag in self._open.pop()["names"]

    def handle_data(self, text):
        for element in self._open:
            element["text"] += text

    def all(self, path):
        """The text of each element that a path such as `article .pin` finds."""
        *around, name = path.split()
        found = (e for e in self.elements if name in e["names"] and set(around) <= e["around"])
        return [" ".join(element["text"].split()) for element in found]

    def text(self, path="body"):
        return " ".join(self.all(path))

    @property
    def story(self):
        return " ".join([*self.all(".lead"), *self.all("article p")])

    @property
    def key(self):
        return self.all("figcaption li span")


def of(scene):
    return Paper(scene.match.record())


def befallen(record, kind, *seats, ply=None):
    """The record with an incident for each seat, after the last move unless a ply is given."""
    at = {"ply": len(record["moves"]) if ply is None else ply, "kind": kind}
    return record | {"format": 2, "incidents": [at | {"seat": seat} for seat in seats] or [at]}


def notes_of(record):
    timeline = catalog.open_record(record)
    return Notebook(timeline, timeline.game.scenario)


def reported_game():
    return json.loads((files("gunslick.showdown") / "records/1981.json").read_bytes())


def crowded_town(**changes):
    """Four gangs within pistol shot of the gold and of the way out."""
    men = {
        "ned": rider(12, 44),
        "nat": HIDES,
        "sam": (16, 41),
        "sid": rider(17, 46),
        "eli": (13, 38),
        "wes": HIDES,
        "lee": (20, 40),
        "lou": (8, 36),
    }
    lying = {"name": "Bylaw 9", "forbids": "prone"}
    town = scenario(
        gold=(13, 42),
        buildings=[BARN, SHED],
        ordinances=[NO_GUNS, lying],
        rules={"horse_cards": 8, "bounds": 3},
        **men,
    )
    for side in (*town["gangs"], town["law"]):
        for man in side["men"]:
            man["cards"] = 4
    return town | changes


def played(bots, seed, town="gunslick"):
    match, rng = gunslick.new("showdown", scenario=town), random.Random(seed)
    while match.to_act:
        if match.to_act == "chance":
            match.roll(rng)
        else:
            match.play(match.suggest(rng.choice(bots), rng.getrandbits(32)))
    return match.record()


@cache
def many_games():
    lawless = {key: value for key, value in crowded_town().items() if key != "law"}
    games = [played(["deputy"], seed) for seed in range(4)]
    for seed, bots in enumerate([["deputy"], ["random"], ["deputy", "random"]] * 2):
        games += [played(bots, seed, crowded_town()), played(bots, seed, lawless)]
    return games


@cache
def many_scenes():
    book = ("high-noon", "corral", "jailbreak", "bank-job", "stagecoach", "gunslick-club")
    games = [played(["deputy"], 1, name) for name in book]
    bots = (["deputy"], ["deputy", "random"])
    return games + [played(bots[seed % 2], seed, any_scene(seed)) for seed in range(40)]
