"""Numbers, hours and names, as a newspaper spells them."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

from gunslick.core.wording import listed, within

SMALL = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
MOST_NAMED = 4
HOURS = 6  # the paper's day runs from noon to sundown, whatever the number of bounds
RUNS_BACKWARD = {"R", "AL", "RLE", "RLO", "RLI", "LRO"}


def number(count: int) -> str:
    if count < len(SMALL):
        return SMALL[count]
    if count >= 100:
        return f"{count:,}"
    tens, ones = divmod(count, 10)
    return TENS[tens - 2] + (f"-{SMALL[ones]}" if ones else "")


def some(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def some_of(names: Iterable[str], other: str) -> str:
    """All by name, or the first few and a count of the rest."""
    told = [*dict.fromkeys(names)]
    if len(told) > MOST_NAMED:
        told[MOST_NAMED - 1 :] = [some(len(told) - MOST_NAMED + 1, other)]
    return listed(told) if told else ""


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{number(count)} times")


def paces(inches: float) -> str:
    return some(max(1, round(inches)), "pace")


def quarter(day: float) -> int:
    """The nearest quarter of an hour, counted from noon."""
    return round(day * HOURS * 4)


def hour(day: float) -> str:
    whole, quarters = divmod(quarter(day), 4)
    if not quarters:
        return {0: "noon", HOURS: "sundown"}.get(whole, f"{number(whole)} o’clock")
    if quarters == 3:
        return f"a quarter to {number(whole + 1)}"
    return f"{'a quarter' if quarters == 1 else 'half'} past {number(whole or 12)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_a_sentence(name: str) -> str:
    """A name written from right to left is fenced off, or it would turn the line round."""
    backward = any(unicodedata.bidirectional(letter) in RUNS_BACKWARD for letter in name)
    return (
        f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if backward else within(name)
    )


def surnames(names: Mapping[int, str]) -> dict[int, str]:
    """Jim Blue is Blue at his second mention. Billy the Kid, Rider 2 and brothers stay whole."""
    used = Counter(word for name in names.values() for word in name.split())

    def shorter(name: str) -> str:
        *_, last = words = name.split()
        plain = words[0] != "The" and all(word.isalpha() and word.istitle() for word in words)
        return last if plain and len(last) > 2 and used[last] == 1 else name

    return {key: shorter(name) for key, name in names.items()}
