"""What holds for every game of either kind."""

import json
import random

import pytest

import gunslick
from gunslick.core.rule import clone
from gunslick.showdown.rules.move import ROWS
from gunslick.showdown.rules.start import begin
from tests.properties.games import (
    BOOK,
    SCENES,
    SHOWDOWN,
    SLADE,
    over,
    played,
    positions,
    start,
    state_of,
)

every_game = over(SLADE + SHOWDOWN + SCENES + BOOK)


def pointless_moves(match):
    """Every move that takes no point and could ever be made, lawful or not."""
    if match.game == "slade":
        holes = [*range(96), "j1", "j2", "j3", "j4"]
        spins = [f"spin {number}" for number in range(8)]
        return ["enter", "pass", *spins, *(f"move {hole}" for hole in holes)]
    view = match.view()
    named = [
        ("ready yell free arrest", view["men"]),
        ("take", view["loot"]),
        ("switch", match.record()["options"]["scenario"]["weapons"]),
        ("aim", [0, 1, 2, 6, 7]),
        ("mount sling unsling", view["horses"]),
        (
            "fire aim",
            [f"{man} {rounds}" for man in view["men"] for rounds in (0, 1, 2, 6, 7, 10, 11)],
        ),
        ("deck", match.seats),
        ("card", ["horse", "blank", *view["men"]]),
        ("roll wound nerve", [0, 1, 6, 7, 100, 101]),
    ]
    return [
        *("wait", "draw", "holster", "reload", "prone", "stand", "dismount", "seize", "done"),
        *("drop", "leave"),
        *(f"{verb} {name}" for verbs, names in named for verb in verbs.split() for name in names),
    ]


def paths(match, rng):
    """Paths from here and there, most of them too long, blocked or out of turn."""
    view = match.view(None if match.to_act == "chance" else match.to_act)
    for key, man in view.get("men", {}).items():
        x, y = man["at"] or (5, 5)
        spot = f"{x + rng.uniform(-5, 5):.1f},{y + rng.uniform(-5, 5):.1f}"
        for verb in "move", "drag", f"ride {man['horse']}", f"hide {key}", f"place {key}":
            yield f"{verb} {spot}"


def all_that_shows(match):
    seats = [None, *match.seats]
    return match.record(), [(match.view(seat), match.log(seat)) for seat in seats]


@every_game
def test_a_game_ends(case):
    match = played(case)
    assert (match.to_act, match.legal(), match.view()["phase"]) == (None, [], "over")
    assert set(match.winners) < set(match.seats)
    if not match.winners:
        view = match.view()
        assert not view["sack"] or view["ending"] in ("sundown", "wiped-out")


def test_the_games_reach_every_kind_of_move_and_most_endings():
    verbs = {move.split()[0] for case in SHOWDOWN for move in played(case).record()["moves"]}
    assert verbs >= {"hide", "fire", "wound", "reload", "drag", "sling", "mount", "ride", "yell"}
    assert len({played(case).view()["ending"] for case in SHOWDOWN}) >= 3


@pytest.mark.slow
def test_the_scenes_reach_every_move_and_every_ending_of_a_game_for_goals():
    verbs = {move.split()[0] for case in SCENES for move in played(case).record()["moves"]}
    assert verbs >= {"nerve", *(action.name.lower() for action, row in ROWS.items() if row.feature)}
    endings = {played(case).view()["ending"] for case in SCENES}
    assert endings >= {"goal", "unopposed", "settled", "sundown"}


@over(SCENES)
def test_each_bots_move_is_lawful_wherever_it_is_asked(case):
    """Compiled games do not check them."""
    for seed, (match, _) in enumerate(positions(case)):
        for bot in ("random", "deputy") if match.to_act != "chance" else ():
            match.copy().play(match.suggest(bot, seed))


@every_game
def test_nobody_is_ever_without_a_legal_move(case):
    rng = random.Random(1)
    for match, _ in positions(case):
        legal = match.legal()
        assert legal
        match.copy().play(rng.choice(legal))
        if match.to_act == "chance":
            assert sum(match.chances().values()) == pytest.approx(1)


@every_game
def test_a_move_is_played_if_it_is_listed_and_otherwise_changes_nothing(case):
    rng, refused = random.Random(1), 0
    for match, _ in positions(case, every=41):
        legal, pointless = match.legal(), pointless_moves(match)
        before = clone(state_of(match)), all_that_shows(match)
        for move in [*legal, *pointless, *paths(match, rng), "", "howdy", "move"]:
            try:
                match.play(move)
            except gunslick.IllegalMove:
                refused += 1
                assert move not in legal
                assert state_of(match) == before[0]
            else:
                assert move in legal or move not in pointless
                match.undo()
        assert (state_of(match), all_that_shows(match)) == before
    assert refused


@every_game
def test_a_record_replays_to_the_same_state(case):
    halfway = len(played(case).record()["moves"]) // 2
    unfinished = [match.copy() for match, _ in positions(case, every=halfway)]
    for match in *unfinished[:2], played(case):
        again = gunslick.load(json.loads(json.dumps(match.record())))
        assert state_of(again) == state_of(match)
        assert all_that_shows(again) == all_that_shows(match)


@every_game
def test_nothing_of_an_earlier_game_remains(case):
    fresh = clone(state_of(start(case)))
    for match, _ in positions(case, every=50):
        assert state_of(start(case)) == fresh
        assert match.record()["options"] == start(case).record()["options"]


@over(SHOWDOWN + SCENES + BOOK)
def test_a_finished_showdown_waits_for_nobody_and_its_state_can_serve_again(case):
    match = played(case)
    assert [match.view()[key] for key in ("turn", "active", "volley")] == [None] * 3
    used = clone(state_of(match))
    begin(match._timeline.game.town, used)
    assert used == state_of(start(case))
