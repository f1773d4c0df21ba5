"""A user's own bot, in this process and in others."""

import os

import pytest

import gunslick
from tests.lab.studies import BRIEF, eager, fickle, figures, races

HERE = "tests.lab.test_own_bots"


def test_a_function_gets_its_own_seats_view_and_legal_moves():
    asked = []

    def spy(view, legal, rng):
        asked.append(view)
        return rng.choice(legal)

    report = gunslick.simulate("showdown", 1, ["random", spy, "random"], changes=BRIEF)
    assert report.games == 1
    assert {view["active"] for view in asked} <= {None, "jim-pierce", "two-gun-brown", "bad-bob"}
    assert all(view["men"]["kid-grey"]["at"] is None for view in asked[:2])


@pytest.mark.xdist_group("compiled-slade")
def test_a_bot_in_python_meets_the_dice_that_a_compiled_one_does():
    """With one marble there is never a choice, so the dice alone decide."""
    ours, theirs = races(30, ["deputy", "random"]), races(30, [eager, fickle])
    assert (theirs.wins, theirs.as_json()["length"]) == (ours.wins, ours.as_json()["length"])


def test_processes_give_the_totals_that_one_process_does():
    def study(workers):
        seats = ["tests.lab.studies:fickle", "deputy"]
        return races(16, seats, rules={"track": 24, "marbles": 2}, rotate=True, workers=workers)

    alone = study(1)
    assert figures(study(2)) == figures(alone)
    spins = sum(move.startswith("spin") for move in alone.record()["moves"])
    assert spins == alone.as_json()["length"]["longest"]["length"]


@pytest.mark.slow
def test_a_bot_may_be_named_by_its_file_below_the_current_folder(shell):
    for folder, move in (("old", "legal[0]"), ("new", "'move 99'")):
        (shell.folder / folder).mkdir()
        shell.write(f"{folder}/bot.py", f"def play(view, legal, rng): return {move}")
    line = "simulate slade --games 1 --workers 1 --rules quick --seats old/bot.py:play,"
    assert shell.json(line + "./old/bot:play")["games"] == 1
    assert "'move 99'" in shell.refusal(line + "new/bot.py:play")
    assert "below the current folder" in shell.refusal(line + "../bot.py:play")
    assert "module:name" in shell.refusal(line + "bot")


def clumsy(view, _legal, _rng):
    return view["horses"]


def cheat(_view, _legal, _rng):
    return "move 3"


def mute(_view, _legal, _rng):
    pass


def quitter(_view, _legal, _rng):
    os._exit(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (clumsy, r"'clumsy', as red in game 0, raised KeyError: 'horses' \(.*own_bots.py, line \d"),
        (cheat, "'cheat', as red in game 0, played 'move 3': Red has no marble on 3"),
        (mute, "returned None, and no move"),
        (lambda view: view, "raised TypeError: .* takes 1 positional argument but 3 were given$"),
        (f"{HERE}:clumsy", "raised KeyError: 'horses'"),
        (f"{HERE}:quitter", "A worker's process died"),
    ],
)
def test_a_bot_that_fails_is_named_with_the_game_and_the_cause(bot, message):
    with pytest.raises(gunslick.GunslickError, match=message):
        races(5, [bot, "random"], workers=2)
