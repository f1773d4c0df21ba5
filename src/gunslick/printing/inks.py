"""The colours: dark lines on bare paper, and the seats' hues and emblems as on the screen."""

from typing import NamedTuple

INK, FADED, RULE, RUST = "#2b1a0e", "#5f452c", "#b99a66", "#9c3318"
PAPER, CREAM, GOLD = "#ffffff", "#fbf4e2", "#eec15c"
WATER, GRASS = "#3f86a8", "#5d8a45"


class Colours(NamedTuple):
    hue: str
    emblem: str


GANGS = (
    Colours("#12697c", "spade"),
    Colours("#b92a22", "diamond"),
    Colours("#73378a", "heart"),
    Colours("#25753a", "club"),
)
LAW = Colours("#2e2c33", "star")
MARBLES = {
    "red": Colours("#b92a22", "heart"),
    "blue": Colours("#2257b0", "spade"),
    "green": Colours("#25753a", "club"),
    "yellow": Colours("#d9a00c", "diamond"),
}


def tint(hue: str, strength: float = 0.14) -> str:
    channels = (round(255 - (255 - channel) * strength) for channel in bytes.fromhex(hue[1:]))
    return f"#{bytes(channels).hex()}"
