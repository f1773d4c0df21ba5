"""Positions for the marshal and the judge."""

import random

import gunslick
from tests.showdown.scene import BARN, CAMP, SHED, Scene, at, goal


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


def last_card(ned, **keys):
    """The last of the game is Ned's. Whoever holds the camp scores, and nobody has yet."""
    usual = {"zones": [CAMP], "goals": [goal("gangs", "hold", "camp")], "sam": at(55, 55, cards=1)}
    usual |= {name: {"cards": 1} for name in keys.get("hide", ())}
    scene = Scene(ned=at(*ned, cards=2), rules={"bounds": 1, "horse_cards": 0}, **usual | keys)
    scene.match.undo()
    scene.play("deck south", "card sam", "wait", "card ned", "wait")
    scene.play(*(("card sid", "wait") if "hide" in keys else ("card blank",)))
    return scene.play("card ned")
