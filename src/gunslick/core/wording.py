"""Phrases that messages and narration have in common."""

from collections.abc import Iterable, Mapping
from datetime import date, time
from difflib import SequenceMatcher, get_close_matches

LONGEST_QUOTE = 60
LONGEST_LIST = 20
ALIKE = 0.75  # below this, two words merely share letters, as victory and story do
# What a Chinese, Japanese or Korean keyboard types for ASCII.
FULL_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


def quoted(value: object) -> str:
    """A user's value as a file would have it, cut short, with its control characters visible."""
    try:
        text = _written(value)
    except (RecursionError, ValueError):  # nested too deeply, or a number with too many digits
        return "(too large to show)"
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."


def _written(value: object) -> str:
    if isinstance(value, Mapping):
        return "a table"
    if isinstance(value, list | tuple):
        if any(isinstance(item, Mapping) for item in value):
            return "a list of tables"
        return f"[{', '.join(map(_written, value[:LONGEST_QUOTE]))}]"
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    return value.isoformat() if isinstance(value, date | time) else repr(value)


def listed(words: Iterable[object], conjunction: str = "and") -> str:
    *most, last = [str(word) for word in words] or ["none"]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(count: float, noun: str, plural: str = "") -> str:
    return f"{count:g} {noun if count == 1 else plural or noun + 's'}"


def unknown(what: str, given: object, known: Iterable[str]) -> str:
    """Say that there is no such thing, and suggest the nearest one that there is."""
    choices = list(known)
    problem = f"There is no {what} {quoted(given)}"
    word = str(given)[:LONGEST_QUOTE].lower()
    for near in get_close_matches(word, choices):
        if _is_a_slip_for(word, near):
            return f"{problem}; did you mean {near!r}?"
    if 0 < len(choices) <= LONGEST_LIST:
        return f"{problem}; choose from {listed(choices, 'or')}"
    return problem


def _is_a_slip_for(word: str, known: str) -> bool:
    """It is nearly the same, or has its letters out of order, or is a part of it."""
    alike = SequenceMatcher(None, word, known).ratio() >= ALIKE
    return alike or sorted(word) == sorted(known) or word in known


def within(name: str) -> str:
    """A name as it stands inside a sentence: The She'ff becomes the She'ff."""
    return "t" + name[1:] if name.startswith("The ") else name


def opening(name: str) -> str:
    """A name as it opens a sentence: the She'ff becomes The She'ff."""
    return "T" + name[1:] if name.startswith("the ") else name


def fill(template: str, /, **words: str) -> str:
    """`str.format`, where the slot {Man} is {man} as it opens a sentence."""
    openings = {slot.capitalize(): opening(text) for slot, text in words.items()}
    return template.format(**words, **openings)


def wins(side: str) -> str:
    """With no verb, as no rule can tell whether a name is one or many: Daltons, Old Jones."""
    return f"Victory for {within(side)}"
