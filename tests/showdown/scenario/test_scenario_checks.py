"""What makes a scenario unplayable, and the limits of the format."""

import copy
import random

import pytest

import gunslick
from tests.showdown.scene import BARN, HIDES, NO_GUNS, SHED, Scene, horse, rider, scenario, wall


def problems(town):
    with pytest.raises(gunslick.BadScenario) as refused:
        gunslick.new("showdown", scenario=town)
    return str(refused.value).removeprefix("scenario: ").splitlines()


def gangs(*sizes):
    man = {"cards": 1, "weapon": "revolver", "mounted": True}
    return [
        {"name": f"G{g}", "men": [man | {"name": f"M{g} {n}", "at": [n, g]} for n in range(size)]}
        for g, size in enumerate(sizes)
    ]


def posts(count):
    """Short walls in rows, between y = 10 and y = 50."""
    spots = ((n % 100 * 0.6, 10 + n // 100 * 0.5) for n in range(count))
    return [wall(x, y, x + 0.2, y) for x, y in spots]


ON_THE_WALL = {"walls": [wall(0, 30, 9, 30)]}
CASES = [
    ({"tabel": {}}, "There is no key 'tabel'; did you mean 'table'?"),
    ({"table": {"width": 60}}, "table.height: This is missing"),
    ({"table": 60}, "table: Should be a table of keys and values, not 60"),
    ({"table": {"width": 361, "height": 60}},
     "table.width: Should be a number from 2 to 360, not 361"),
    ({"rules": {"bounds": 2.5}}, "rules.bounds: Should be a whole number from 1 to 20, not 2.5"),
    ({"rules": {"bounds": True}}, "rules.bounds: Should be a number, not true"),
    ({"rules": {"bounds": 10**5000}}, "rules.bounds: Should be a whole number from 1 to 20"),
    ({"rules": {"walk": 0.04}}, "rules.walk: Should be a number from 0.1 to 36"),
    ({"name": "A\x1b[2J"}, "name: 'A\\x1b[2J' holds a control character"),
    ({"weapons": {"\x1b": {"accuracy": 1, "rounds": 1}}},
     "weapons.'\\x1b': '\\x1b' holds a control"),
    ({"weapons": {"Colt": {}, "colt": {}}}, "weapons: Two weapons have the same name"),
    ({"gangs": gangs(1)}, "Format 1 needs at least 2 gangs; for one, change the line"),
    ({"sam": {"at": [1, 1], "cards": 0}},
     "gangs[2].men[1].cards: Should be a whole number from 1 to 20"),
    ({"sam": {}}, "gangs[2].men[1]: A man needs either `at = [x, y]` or `hides = true`"),
    ({"sam": HIDES | rider(1, 1)}, "gangs[2].men[1]: A man who hides has no horse and no `at`"),
    ({"sam": {"at": [1, 1], "name": "?!"}}, "gangs[2].men[1]: A name needs a letter or a digit"),
    ({"sam": {"at": [1, 1], "id": "İ" * 60}},
     "gangs[2].men[1].id: An id has at most 60 characters"),
    ({"sam": {"at": [1, 1], "name": "NED"}},
     "More than one man goes by 'ned': man 1 of gang 1 and man 1 of gang 2"),
    ({"sam": {"at": [1, 1], "name": "Horse"}}, "No man can go by 'horse'"),
    ({"sam": {"at": [1, 1], "weapon": "rifel"}},
     "Sam: There is no weapon 'rifel'; did you mean 'rifle'?"),
    ({"sam": (61, 5)}, "Sam: 61,5 is off the table, which is 60 by 60"),
    ({"sam": (5, 30), **ON_THE_WALL}, "Sam: 5,30 is on a wall, a fence or a bank"),
    ({"gold": (5, 30), **ON_THE_WALL}, "The gold: 5,30 is on a wall, a fence or a bank"),
    ({"gold": (1, 56)}, "The gold lies in the exit zone already"),
    ({"sam": rider(25, 25), "buildings": [BARN]},
     "Sam: Horses stay outdoors, but 25,25 is in Barn"),
    ({"horses": [horse(25, 25)], "buildings": [BARN]}, "Dobbin: Horses stay outdoors"),
    ({"ned": rider(1, 1), "horses": [horse(2, 2, "Ned horse")]}, "More than one horse goes by"),
    ({"lee": HIDES, "buildings": [BARN]}, "Lee: Only a gang's man can hide"),
    ({"sam": HIDES, "gold": (25, 25), "buildings": [BARN]}, "Sam: There is nowhere to hide"),
    (
        {"sam": HIDES, "sid": {"at": [25, 25], "captive": True}, "buildings": [BARN], "format": 2},
        "Sam: There is nowhere to hide; that takes a house without the gold or a captive",
    ),
    ({"ordinances": [NO_GUNS | {"zone": "exits"}]},
     "the Gun Law: There is no zone 'exits'; did you mean"),
    ({"ordinances": [NO_GUNS | {"forbids": "spitting"}]},
     "ordinances[1].forbids: Should be 'drawn-gun' or"),
    ({"zones": [{"name": "Pit"}]}, "zones[2]: Give its shape by either `rect` or `outline`"),
    ({"zones": [{"name": "Pit", "rect": [1, 1, 1, 9]}]},
     "Pit: Its outline crosses itself, or encloses"),
    ({"zones": [{"name": "Pit", "outline": [[0, 0], [2, 2], [2, 0], [0, 3]]}]},
     "Pit: Its outline crosses"),
    ({"buildings": [BARN | {"doors": [[21, 24, 21, 26]]}]},
     "Barn: The door from 21,24 to 21,26 does not lie"),
    ({"buildings": [BARN | {"doors": [[30, 25, 30, 28]]}]},
     "Barn: The opening at 30,25 overlaps another"),
    ({"walls": [wall(1, 1, 1, 61)]}, "Wall 1: 1,61 is off the table"),
    ({"name": " "}, "name: This is empty"),
    # The limits.
    ({"walls": [w for n in range(150) for w in (wall(9, 9 + n / 5, 40, 9 + n / 5),
                                                wall(9.1 + n / 5, 8, 9.1 + n / 5, 40))]},
     "The walls cross one another more than the limit of 20,000 times"),
    ({"walls": [wall(*[10, 10, 20, 20] * 750)]}, "More than the limit of 1,000,000 pairs"),
    ({"gangs": gangs(1, 1, 1, 1, 1)}, "gangs: Has more than the limit of 4 items"),
    ({"gangs": gangs(25, 24)}, "There are 49 men, and the limit is 48"),
    ({"horses": [horse(1, 1, f"H{n}") for n in range(60)], "ned": rider(1, 1)},
     "There are 61 horses"),
    ({"weapons": {f"w{n}": {} for n in range(49)}},
     "weapons: There are 49 weapons, and the limit is 48"),
    ({"walls": [wall(*[1, 1, 2, 2] * 4000)] * 100},
     "walls: There are 799,900 segments, and the limit is 8,000"),
    ({"walls": posts(7999), "buildings": [SHED]},
     "There are 8,004 segments, and the limit is 8,000"),
    ({"zones": [{"outline": [[1, 1]] * 8000}] * 400},
     "zones: There are more than the limit of 16,000 corners"),
    ({"zones": [{"name": f"Z{n}", "rect": [1, 1, 2, 2]} for n in range(499)], "buildings": [SHED]},
     "There are 501 buildings and zones, and the limit is 500"),
]  # fmt: skip


@pytest.mark.parametrize(("keys", "words"), CASES, ids=[words for _, words in CASES])
def test_a_problem_is_named_by_its_key_and_cause(keys, words):
    [problem] = problems(scenario(**keys))
    assert problem.startswith(words)


def test_every_bad_key_is_listed_and_the_misspelt_come_first():
    town = scenario(rules={"bonds": 3, "rid": 5, "walk": -1}, table={"widht": 60, "height": 60})
    assert problems(town) == [
        "table: There is no key 'widht'; did you mean 'width'?",
        "rules: There is no key 'bonds'; did you mean 'bounds'?",
        "rules: There is no key 'rid'; did you mean 'ride'?",
        "table.width: This is missing; give a number from 2 to 360",
        "rules.walk: Should be a number from 0.1 to 36, not -1",
    ]


def test_problems_of_the_cast_and_of_the_ground_are_listed_together():
    town = scenario(sam={"at": [5, 30], "weapon": "bow"}, gold=(1, 56), **ON_THE_WALL)
    assert [problem.partition(":")[0] for problem in problems(town)] == [
        "Sam",
        "Sam",
        "The gold lies in the exit zone already",
    ]


@pytest.mark.parametrize("line", [wall(1, 1, 1, 61), {"pionts": 1, "points": [[1, 1], [2, 2]]}])
def test_a_long_list_of_problems_is_cut_short(line):
    assert problems(scenario(walls=[line] * 100))[20:] == ["... and 80 more"]


def test_a_town_at_the_limits_is_played_and_saved():
    match = gunslick.new(
        "showdown", scenario=scenario(gangs=gangs(12, 12, 12, 12), walls=posts(8000))
    )
    for move in *["done"] * 4, "deck g3", "card horse", "ride m3-11-horse 11,7":
        match.play(move)
    assert len(match.view()["men"]) == 48
    assert gunslick.load(match.record()).view() == match.view()


def test_a_door_can_be_cut_into_a_slanting_wall():
    hut = {
        "name": "Hut",
        "outline": [[10, 10], [20, 13], [10, 20]],
        "doors": [[13, 10.9, 14.5, 11.4]],
    }
    scene = Scene(ned=(14, 9.5), buildings=[hut])
    assert scene.allows("move 13.6,12.5", "ned")
    assert not scene.allows("move 12,12", "ned")


def test_any_value_in_any_place_is_played_or_refused():
    rng, outcomes = random.Random(1), set()
    clean = scenario(
        ned=HIDES,
        sam=rider(9, 9),
        lee=(1, 1),
        buildings=[BARN],
        ordinances=[NO_GUNS],
        **ON_THE_WALL,
    )
    odd = [None, True, -1, 0, 0.05, 20, 60, 1e308, "", "x", "\ud800", [], [[]], {}, [0, 0], {1: 2}]
    for _ in range(1000):
        town = copy.deepcopy(clean)
        holder, key = rng.choice(list(places(town)))
        holder[key] = rng.choice(odd)
        try:
            match = gunslick.new("showdown", scenario=town)
        except gunslick.BadScenario as error:
            outcomes.add("refused" if str(error).replace("\n", "").isprintable() else str(error))
        else:
            assert gunslick.load(match.record()).view() == match.view()
            outcomes.add("played")
    assert outcomes == {"played", "refused"}


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])
