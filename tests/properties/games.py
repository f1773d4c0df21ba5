"""Seeded games of both kinds, under many options, for every property to be checked on."""

import os
import random
from functools import cache

import pytest

import gunslick
from gunslick.showdown.adapters.table import ShowdownTableAdapter
from gunslick.showdown.scenario import reading
from tests.showdown.generated import any_scene
from tests.showdown.scene import HIDES, NO_GUNS, horse, rider, scenario, wall

MOST_MOVES = 20_000


def house_rules(rng):
    track = rng.choice([24, 28, 32])
    switches = ("must_enter", "must_clear_start", "jump_own", "partner_safe")
    return {
        "track": track,
        "entrance": rng.randrange(track // 2, track),
        "marbles": rng.randint(1, 4),
        "enter_on": rng.choice([[1], [1, 6], [2, 3, 4]]),
        "six_limit": rng.choice([1, 2, 3, None]),
    } | {switch: rng.random() < 0.5 for switch in switches}


def any_race(seed):
    rng = random.Random(seed)
    colours = rng.sample(["red", "blue", "green", "yellow"], 2 + seed % 3)
    return {
        "colours": colours,
        "rules": house_rules(rng),
        "partners": len(colours) == 4 and rng.random() < 0.7,
        "purses": {colour: rng.randrange(0, 1300, 100) for colour in colours},
    }


def hamlet(**keys):
    """So cramped that even random players meet, shoot and find the gold."""

    def house(name, x, y):
        doors, windows = [[x + 1, y + 4, x + 3, y + 4]], [[x, y + 1, x, y + 2]]
        return {"name": name, "rect": [x, y, x + 4, y + 4], "doors": doors, "windows": windows}

    usual = {
        "ned": rider(2, 12) | {"cards": 4},
        "nat": HIDES | {"cards": 3},
        "sam": rider(14, 12) | {"cards": 3},
        "sid": {"at": [8, 9], "cards": 4},
        "gold": (8, 4),
        "table": {"width": 18, "height": 16},
        "rules": {"horse_cards": 5, "bounds": 4},
        "horses": [horse(9, 7)],
        "buildings": [house("Inn", 1, 1), house("Bank", 6, 1), house("Forge", 12, 1)],
        "ordinances": [NO_GUNS, {"name": "the Loafing Law", "forbids": "prone"}],
        "walls": [wall(5, 10, 7, 10, kind="fence"), wall(11, 9, 11, 12)],
    }
    return {"scenario": scenario(**usual | keys) | {"zones": [{"name": "Exit", "rect": WAY_OUT}]}}


WAY_OUT = [7, 14, 10, 16]
LEE = {"at": [9, 12], "cards": 3}
RACES = {
    "slade": {"money": True},
    "maedn": {"rules": "maedn", "players": 2},
    "partners": {"rules": "quick", "partners": True, "money": True},
} | {f"house rules {seed}": any_race(seed) for seed in range(12)}
TOWNS = {
    "gunslick": {},
    "no law": hamlet(),
    "a lawman": hamlet(lee=LEE),
    "two lawmen": hamlet(lee=LEE, lou=rider(4, 7) | {"cards": 2}),
    "four gangs": hamlet(lee=LEE, eli=HIDES | {"cards": 2}, wes={"at": [16, 7], "cards": 9}),
}
# A case is a name from above and a seed.
SLADE = [(name, 0) for name in RACES]
SHOWDOWN = [(name, seed) for name in TOWNS for seed in range(3)]
# For these, the seed also makes the scenario. `GUNSLICK_SCENES=2000` tries more of them.
LARGEST = "the largest scene", 0
SCENES = [("any scene", seed) for seed in range(int(os.environ.get("GUNSLICK_SCENES", "60")))]
SCENES.append(LARGEST)
QUICK_SCENES = SCENES[:6]
BOOK = [(name, 0) for name in reading.shipped_names() if name not in TOWNS]


def over(cases):
    slow = {*SCENES, *BOOK} - set(QUICK_SCENES)
    marked = [pytest.param(case, marks=[pytest.mark.slow] * (case in slow)) for case in cases]
    return pytest.mark.parametrize("case", marked, ids=lambda case: f"{case[0]}, seed {case[1]}")


def start(case):
    name = case[0]
    if name in RACES:
        return gunslick.new("slade", **RACES[name])
    if name in TOWNS:
        return gunslick.new("showdown", **TOWNS[name])
    return gunslick.new("showdown", scenario=name if case in BOOK else scenario_of(case))


def scenario_of(case):
    return any_scene(case[1], largest=case == LARGEST)


@cache
def played(case):
    """A whole game. By its seed, deputies make all, most or few of the choices."""
    match, rng = start(case), random.Random(str(case))
    wildness = (0.2, 0, 0.7)[case[1] % 3]
    for _ in range(MOST_MOVES):
        if match.to_act == "chance":
            match.roll(rng)
        elif match.to_act:
            bot = "random" if rng.random() < wildness else "deputy"
            match.play(match.suggest(bot, seed=rng.getrandbits(32)))
    return match


def positions(case, every=1):
    """The match before each move of the game, with that move. It must be left as it is."""
    match = start(case)
    for number, move in enumerate(played(case).record()["moves"]):
        if number % every == 0:
            yield match, move
        match.play(move)


def steps(case):
    """Each move, and a spectator's view after it."""
    match = start(case)
    for move in played(case).record()["moves"]:
        match.play(move)
        yield move, match.view()


def whole_view(match):
    return ShowdownTableAdapter(match._timeline.game).whole_view(state_of(match))


def last_events(match, seat=None):
    return match._timeline.told(seat, len(match._timeline.moves))[-1]


def state_of(match):
    """All of it, where a view might leave something out."""
    return match._timeline.state
