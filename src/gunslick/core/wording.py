"""Phrases that messages and narration have in common."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

LONGEST_QUOTE = 60
LONGEST_LIST = 12
# What a Chinese, Japanese or Korean keyboard types for ASCII.
FULL_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


def quoted(value: object) -> str:
    """A user's text, cut short and with its control characters made visible."""
    try:
        text = repr(value)
    except (RecursionError, ValueError):  # nested too deeply, or a number with too many digits
        return "(too large to show)"
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."


def listed(words: Iterable[object], conjunction: str = "and") -> str:
    *most, last = [str(word) for word in words] or ["none"]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(count: float, noun: str, plural: str = "") -> str:
    return f"{count:g} {noun if count == 1 else plural or noun + 's'}"


def unknown(what: str, given: object, known: Iterable[str]) -> str:
    """Say that there is no such thing, and suggest the nearest one that there is."""
    choices = list(known)
    problem = f"There is no {what} {quoted(given)}"
    if nearest := get_close_matches(str(given)[:LONGEST_QUOTE].lower(), choices, n=1):
        return f"{problem}; did you mean {nearest[0]!r}?"
    if 0 < len(choices) <= LONGEST_LIST:
        return f"{problem}; choose from {listed(choices, 'or')}"
    return problem


def within(name: str) -> str:
    """A name as it stands inside a sentence: The She'ff becomes the She'ff."""
    return "t" + name[1:] if name.startswith("The ") else name


def wins(side: str) -> str:
    """The Doud Gang wins, but the Daltons win."""
    return f"{side} {'win' if re.fullmatch('The .*[^isu]s', side) else 'wins'}"


def sentence(text: str) -> str:
    return "T" + text[1:] if text.startswith("the ") else text
