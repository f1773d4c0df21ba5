"""Sets races up and plays them through the public interface.

On the default board the Starts are 14 holes apart, so one hole is red's 14, blue's 0, green's 42
and yellow's 28.
"""

import random

import pytest

import gunslick

COLOURS = ("red", "blue", "green", "yellow")
FULL_JAIL = ["j1", "j2", "j3", "j4"]
LAST_ONE_OUT = [54, "j2", "j3", "j4"]  # a 1 fills the jail


def race(*moves, first="red", **options):
    """A match after these moves. A colour's name gives its holes, and a bare number is a spin."""
    position = {colour: options.pop(colour) for colour in COLOURS if colour in options}
    return play(gunslick.new("slade", position=position, first=first, **options), *moves)


def play(match, *moves):
    for move in moves:
        match.play(f"spin {move}" if isinstance(move, int) else move)
    return match


def marbles(match):
    """The colours that have a marble out, and where."""
    return {colour: holes for colour, holes in match.view()["marbles"].items() if holes}


def turn(match):
    return match.view()["turn"]


def refusal(match, move):
    before = match.view()
    with pytest.raises(gunslick.IllegalMove) as refused:
        match.play(move)
    assert match.view() == before
    return str(refused.value)


def play_to_the_end(match, seed):
    rng = random.Random(seed)
    for _ in range(20_000):
        if match.to_act is None:
            break
        match.play(rng.choice(match.legal()))
    return match
