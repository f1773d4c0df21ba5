"""Moves as people type them."""

import random

import pytest

import gunslick
from tests.showdown.scene import Scene, horse, rider

PIERCE = {"name": "Jim Pierce", "at": [20, 10]}


def street():
    return Scene(
        ned=(10, 10),
        nat=rider(5, 5),
        sam=PIERCE,
        sid={"name": "Пётр Пенья 2", "at": [10, 20]},
        lee={"id": "sheff", "name": "The She'ff", "at": [15, 15]},
        horses=[horse(10, 10, "Old Paint")],
        drawn="ned",
    )


@pytest.mark.parametrize(
    ("card", "typed", "spelt"),
    [
        ("ned", "Fire Jim Pierce 3", "fire jim-pierce 3"),
        ("ned", "  FIRE\tjim_pierce   3.0\n", "fire jim-pierce 3"),
        ("ned", "fire the She’ff 1", "fire sheff 1"),
        ("ned", "fire She'ff 01", "fire sheff 1"),
        ("ned", "fire ПЁТР ПЕНЬЯ 2 6", "fire пётр-пенья-2 6"),
        ("ned", "Mount Old\N{NO-BREAK SPACE}Paint", "mount old-paint"),
        ("ned", "move 11.0, 10.50  12 , 11.", "move 11,10.5 12,11"),
        ("ned", "move 10.25,+10.14", "move 10.3,10.1"),
        ("ned", f"move {1.1 * 10},{1e1:e}", "move 11,10"),
        ("horse", "Ride Nat's horse 6,6", "ride nat-horse 6,6"),
    ],
)
def test_a_typed_move_is_recorded_in_its_standard_spelling(card, typed, spelt):
    assert street().deal(card).play(typed).match.record()["moves"][-1] == spelt


def test_chances_moves_can_be_typed_too():
    scene = street().play("Card NED", "fire jim-pierce 1", "ROLL 07", "Wound 4.0")
    moves = scene.play("card Jim Pierce", "card The She'ff").match.record()["moves"]
    assert moves[-4:] == ["roll 7", "wound 4", "card jim-pierce", "card sheff"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("fier jim-pierce 3", "There is no move 'fier'; did you mean 'fire'?"),
        ("fire jim-pearce 3", "There is no man 'jim-pearce'; did you mean 'jim-pierce'?"),
        ("fire jim-pierce", "'fire jim-pierce' should read like 'fire MAN ROUNDS'"),
        ("fire jim-pierce 2.5", "should read like 'fire MAN ROUNDS'"),
        ("fire jim-pierce -1", "should read like 'fire MAN ROUNDS'"),
        ("fire 3", "should read like 'fire MAN ROUNDS'"),
        ("mount", "should read like 'mount HORSE'"),
        ("wait here", "should read like 'wait'"),
        ("move", "should read like 'move 12,20.5'"),
        ("move 11 10", "should read like 'move 12,20.5'"),
        ("move 10,5,10,5", "should read like 'move 12,20.5'"),
        ("move nan,1e1", "should read like 'move 12,20.5'"),
        ("hide ned 1,1 2,2", "should read like 'hide MAN 12,20.5'"),
        ("move 999999999,10", "Nobody leaves the table, which is 60 by 60 inches"),
        ("move" + " 10,10" * 65, "A path has at most 64 waypoints, not 65"),
        ("", "'' is not a move"),
        (7, "7 is not a move"),
    ],
)
def test_a_mistyped_move_is_told_how_it_should_read(typed, words):
    assert words in street().refusal(typed, "ned")


def test_a_path_may_have_64_waypoints():
    assert street().allows("move" + " 10,10" * 64, "ned")


@pytest.mark.parametrize("card", ["ned", "horse", None])
def test_a_jumble_of_words_is_played_or_refused_in_print(card):
    scene, rng = street().deal(card) if card else street(), random.Random(1)
    verbs = ["fire", "move", "ride", "card", "mount", "yell", "done", "hide", ",", "\0"]
    parts = [
        "ned",
        "sheff",
        "nat-horse",
        "1",
        "²",
        "٣",
        "9,9",
        ",",
        "-",
        ".",
        "\ud800",
        "9" * 40,
        "",
    ]
    for _ in range(500):
        match, move = scene.match.copy(), " ".join([rng.choice(verbs), *rng.choices(parts, k=2)])
        try:
            match.play(move)
            words = match.record()["moves"][-1]
            assert scene.allows(words)
        except gunslick.IllegalMove as refusal:
            words = str(refusal)
        assert words.isprintable()
