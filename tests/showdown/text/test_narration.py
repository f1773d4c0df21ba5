"""The log in words, and the facts that go with it."""

import pytest

from gunslick.catalog import open_record
from tests.showdown.scene import BARN, NO_GUNS, Scene, horse, rider


def street(**keys):
    usual = {"ned": (18, 25), "sam": rider(8, 25), "gold": (18, 25), "horses": [horse(18, 25)]}
    return Scene(**usual | {"buildings": [BARN]} | keys)


def last_events(scene, seat=None):
    return open_record(scene.match.record()).told(seat)[-1]


@pytest.mark.parametrize(
    ("man", "moves", "line"),
    [
        ("ned", ["wait"], "Ned waits."),
        ("ned", ["draw"], "Ned draws his gun."),
        ("ned", ["draw", "holster"], "Ned holsters his gun."),
        ("ned", ["prone"], "Ned goes prone."),
        ("ned", ["prone", "stand"], "Ned stands up."),
        ("ned", ["move 17,25"], "Ned moves 1 inch."),
        ("ned", ["move 21.5,25"], "Ned moves 3.5 inches, into Barn."),
        ("ned", ["move 21,25", "move 19,25"], "Ned moves 2 inches, out of Barn."),
        ("ned", ["drag 16,25"], "Ned drags the sack 2 inches."),
        ("ned", ["sling dobbin"], "Ned slings the sack onto Dobbin."),
        ("ned", ["sling dobbin", "unsling dobbin"], "Ned takes the sack off Dobbin."),
        ("ned", ["mount dobbin"], "Ned mounts Dobbin."),
        ("sam", ["dismount"], "Sam dismounts."),
        ("sam", ["dismount", "mount sam-horse"], "Sam mounts his horse."),
    ],
)
def test_each_deed_has_its_line(man, moves, line):
    assert street().act(man, *moves).match.log()[-1] == line


def test_a_gunfight():
    scene = street(drawn="ned").miss("ned", "sam", 3).hit("ned", "sam", wound=3)
    scene.deal("sam").deal("sam").act("ned", "reload").hit("ned", "sam", wound=4)
    assert scene.match.log() == [
        "Ned starts with his gun drawn.",
        "The first card comes from the deck of North.",
        "Ned fires 3 rounds at Sam (38% to hit).",
        "A roll of 100: a miss.",
        "Ned fires 1 round at Sam (32% to hit).",
        "A roll of 1: a hit!",
        "Sam is down for 2 cards (wound roll 3).",
        "Sam is still down.",
        "Sam comes round.",
        "Ned reloads.",
        "Ned fires 1 round at Sam (12% to hit).",
        "A roll of 1: a hit!",
        "Sam is killed (wound roll 4 + 2).",
    ]


def test_the_law_at_work():
    marshal = {"id": "lee", "name": "The Marshal", "at": [17, 25]}
    scene = street(lee=marshal, ordinances=[NO_GUNS]).act("sam", "draw", "wait", "yell ned")
    scene.act("ned", "draw").miss("ned", "lee").act("sam", "yell ned").act("lee", "seize")
    assert scene.match.log()[2:] == [
        "The Marshal warns Sam: a drawn gun is against the Gun Law.",
        "Sam waits.",
        "Sam is wanted for defying a warning.",
        "Sam yells that Ned has the gold.",
        "Ned is wanted as a gold thief.",
        "Ned draws his gun.",
        "Ned fires 1 round at the Marshal (41% to hit).",
        "The Marshal has his dander up, and may now fire at anyone.",
        "A roll of 100: a miss.",
        "The Marshal is deafened by the blast.",
        "Sam yells that Ned has the gold, but no lawman hears it.",
        "The Marshal seizes the sack in the name of the law.",
        "The gold is safe. Victory for Law!",
    ]


@pytest.mark.parametrize(
    ("move", "crime"), [("fire sam 1", "firing a gun"), ("drag 17,25", "making off with the gold")]
)
def test_a_wanted_man_is_told_what_for(move, crime):
    scene = street(lee=(10, 10), drawn="ned").act("ned", move)
    assert scene.match.log()[-1] == f"Ned is wanted for {crime}."


def test_a_hidden_mans_own_side_is_told_more():
    scene = Scene(hide={"ned": (22, 25)}, buildings=[BARN]).act("ned", "move 21,25", "move 19,25")
    ours, theirs = scene.match.log("north"), scene.match.log("south")
    assert (ours[0], theirs[0]) == ("Ned hides in Barn.", "Ned hides somewhere in town.")
    assert (ours[2], theirs[2]) == ("Ned moves 1 inch.", "Ned stays hidden.")
    assert ours[3:] == theirs[3:]
    assert ours[3:] == ["Ned comes out of hiding in Barn.", "Ned moves 2 inches, out of Barn."]


def test_which_guns_start_drawn_is_public():
    scene = Scene(hide={"ned": (22, 25)}, buildings=[BARN], drawn="ned")
    assert "Ned starts with his gun drawn." in scene.match.log("south")


def test_the_last_bound_and_sundown():
    men = {"ned": {"at": [1, 1], "cards": 1}, "sam": {"at": [2, 2], "cards": 1}}
    scene = Scene(**men, rules={"horse_cards": 0, "bounds": 3})
    for _ in range(3):
        scene.act("ned", "wait").act("sam", "wait")
    assert [line for line in scene.match.log()[1:] if "waits" not in line] == [
        "The decks are shuffled for bound 2.",
        "The decks are shuffled for bound 3, the last before sundown.",
        "The sun goes down with the gold still in town. Nobody wins!",
    ]


def test_events_carry_what_a_table_needs_to_animate_them():
    scene = Scene(ned=(7, 57), gold=(7, 57), horses=[horse(7, 57)])
    scene.act("ned", "sling dobbin", "mount dobbin").play("card horse")
    assert last_events(scene) == [{"kind": "card", "deck": "south", "card": "horse", "text": ""}]
    assert last_events(scene.play("ride dobbin 6,57 4.5,57")) == [
        {
            "kind": "ride",
            "man": "ned",
            "path": [[7, 57], [6, 57], [4.5, 57]],
            "horse": "dobbin",
            "gold": True,
            "text": "Ned rides 2.5 inches with the gold.",
        },
        {
            "kind": "end",
            "winner": "north",
            "ending": "gold",
            "text": "The gold is out of town. Victory for North!",
        },
    ]


def test_what_lasts_is_told_only_once():
    scene = Scene(ned=(10, 10), lee=(10, 11), drawn="ned").miss("ned", "lee").miss("ned", "lee")
    story = " ".join(scene.match.log())
    assert [story.count(word) for word in ("fires", "deafened", "dander", "wanted")] == [2, 1, 1, 1]
