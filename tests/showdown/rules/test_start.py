"""One state serves game after game, and one side after another: nothing may be left over in it."""

from dataclasses import fields, is_dataclass
from pathlib import Path

from gunslick.core.rule import clone
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.knowledge import known_to, learn
from gunslick.showdown.rules.start import begin

SAMPLE = Path(__file__).parents[2] / "samples/scenario-2.toml"
GAME = Showdown({"scenario": SAMPLE}, may_open_files=True)


def spoiled(thing, number):
    """With every number changed."""
    if is_dataclass(thing):
        parts = {part.name: spoiled(getattr(thing, part.name), number) for part in fields(thing)}
        return type(thing)(**parts)
    if isinstance(thing, list):
        return [spoiled(item, number) for item in thing]
    return not thing if isinstance(thing, bool) else number


def tidied(state):
    """Without the room for weapons that a man does not have."""
    for man, profile in zip(state.men, GAME.town.profiles, strict=True):
        del man.stowed[profile.weapon_count :]
    return state


def test_a_state_that_is_begun_again_keeps_nothing_of_the_last_game():
    used = spoiled(GAME.start(None), 77)
    begin(GAME.town, used)
    assert tidied(used) == tidied(GAME.start(None))


def test_a_side_learns_every_field_while_nobody_is_hidden():
    state = spoiled(GAME.start(None), 77)
    for man in state.men:
        man.hidden = False
    assert tidied(known_to(GAME.town, state, 1)) == tidied(clone(state))


def test_nothing_that_one_side_knew_is_left_for_the_next():
    state = GAME.start(None)
    known = spoiled(state, 77)
    learn(GAME.town, state, 1, known)
    assert tidied(known) == tidied(known_to(GAME.town, state, 1))
