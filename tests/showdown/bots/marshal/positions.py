"""Positions for the marshal and the judge."""

import random

import gunslick
from tests.showdown.scene import BARN, SHED, Scene


def parts(match):
    return match._timeline.game, match._timeline.state


def steps(seed, scenario="gunslick"):
    """A game between deputies, before each of its moves."""
    match, rng = gunslick.new("showdown", scenario=scenario), random.Random(seed)
    while match.to_act:
        yield match
        if match.to_act == "chance":
            match.roll(rng)
        else:
            match.play(match.suggest("deputy", seed))


def hiding(spot, **keys):
    """Nat hides from Sam, who stands before the barn's door."""
    men = {"ned": (45, 12), "sam": (18, 25)} | keys
    return Scene(buildings=[BARN, SHED], hide={"nat": spot}, **men)


def last_chance():
    """Ned is one drag from the exit, on Sam's card. Only a hit can stop him."""
    scene = Scene(ned=(6, 57), sam=(12, 57), gold=(6.5, 57), drawn="sam", rules={"horse_cards": 0})
    return scene.act("ned", "drag 5.5,57").deal("sam")
