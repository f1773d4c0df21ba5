"""`KEY=VALUE` as typed after `--set`, and `KEY=VALUES` after `--sweep`."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from gunslick.core.errors import GunslickError
from gunslick.core.wording import quoted

NUMBER = r"[-+]?(?:[0-9]{1,20}(?:\.[0-9]{1,20})?|\.[0-9]{1,20})"
RANGE = re.compile(rf"({NUMBER}) *(?:\.\.|:|-) *({NUMBER})(?: *: *({NUMBER}))?")
WORDS = {"true": True, "false": False, "none": None}


def read_changes(texts: list[str]) -> dict[str, Any]:
    changes = {}
    for text in texts:
        key, value = _split("--set", text, "track=48")
        items = [read_value(item) for item in value.strip("[]").split(",") if item.strip()]
        changes[key] = items if "," in value or value.startswith("[") else read_value(value)
    return changes


def read_sweep(texts: list[str]) -> dict[str, Iterable[Any]] | None:
    if not texts:
        return None
    if len(texts) > 1:
        raise GunslickError("--sweep: Sweep one key at a time, and fix others with --set")
    key, values = _split("--sweep", texts[0], "track=24..96:8")
    found = RANGE.fullmatch(values)
    if not found:
        return {key: [read_value(value) for value in values.split(",") if value.strip()]}
    # Decimals, so that steps of 0.1 land on the last value.
    first, last, step = (Decimal(number or 1) for number in found.groups())
    if step <= 0 or last < first:
        raise GunslickError(f"--sweep: {quoted(values)} should run upward, as in 2..8 or 24..96:8")
    steps = range(int((last - first) / step) + 1)
    return {key: (read_value(f"{first + number * step:f}") for number in steps)}


def read_value(text: str) -> Any:
    text = text.strip()
    if re.fullmatch(NUMBER, text):
        number = Decimal(text)
        return int(number) if number == int(number) else float(number)
    return WORDS.get(text.lower(), text)


def _split(flag: str, text: str, example: str) -> tuple[str, str]:
    key, _, value = (part.strip() for part in text.partition("="))
    if not key or not value:
        raise GunslickError(f"{flag}: {quoted(text)} should read like {example}")
    return key, value
