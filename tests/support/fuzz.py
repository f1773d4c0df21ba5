"""Feeds damaged scenarios, records, moves and maps to their readers, for a bounded time.

`python -m tests.support.fuzz [SECONDS [SEED]]`.
Each case must be read and prove usable, or be refused
in clear words. A failure is printed with the call that repeats it.
"""

import copy
import json
import random
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import gunslick
from gunslick.core import records
from gunslick.core.errors import GunslickError
from gunslick.core.match import Match
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.inspection import inspect
from gunslick.showdown.workshop.maps import import_map
from gunslick.showdown.workshop.writing import to_toml
from tests.showdown.workshop import charts

SAMPLES = Path(__file__).parents[2] / "tests" / "samples"
LONGEST_LINE = 600
ODD_NUMBERS = [0, -1, 0.04, 0.05, 1, 2, 20, 360, 361, 2**31, 2**63, 10**400, 1e308, -0.0, 1e-320]
ODD_WORDS = [
    "",
    " ",
    "horse",
    "chance",
    "nan",
    "-inf",
    "1e99",
    "İ",
    "ß",
    "٣",
    "\N{FULLWIDTH DIGIT THREE}",
    "²",
    "\0",
    "\n",
]
ODD_WORDS += ["\ud800", "\u202e", "\x1b[2J", "é" * 70, "{0}", "%s", ",", "1,1", "9" * 50, "[key]"]
ODD: list[Any] = [*ODD_NUMBERS, *ODD_WORDS, float("nan"), float("inf"), None, True, False]
ODD += [[], [[]], {}, {"": {}}, [0, 0], [0, 0, 0, 0], [[0, 0], [0, 0], [0, 0]], {"x": 0, "y": 0}]
MARKS = [bytes([mark]) for mark in b"\"'[]{}=,.#\\\n\r\0-e09\xff\xc3"]
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "shift-jis"]


def places(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def altered(document: Any, rng: random.Random) -> Any:
    """Half of the changes only move a number, so that many cases get past the first checks."""
    document = copy.deepcopy(document)
    for _ in range(rng.choice([1, 1, 2, 5])):
        everywhere = list(places(document))
        numbers = [(h, k) for h, k in everywhere if type(h[k]) in (int, float) and abs(h[k]) < 1e9]
        if numbers and rng.random() < 0.5:
            (holder, key), (other, its_key) = rng.choices(numbers, k=2)
            holder[key] = rng.choice([other[its_key], holder[key] + rng.choice([-3, -0.1, 0.1, 1])])
            continue
        (holder, key), (other, its_key) = rng.choices(everywhere, k=2)
        match rng.randrange(5):
            case 0:
                del holder[key]
            case 1:
                holder[key] = copy.deepcopy(other[its_key])
            case 2 if isinstance(holder, list):
                holder.insert(key, copy.deepcopy(holder[key]))
            case 2:
                holder[rng.choice([key.upper(), key[1:], *ODD_WORDS])] = holder.pop(key)
            case _:
                holder[key] = copy.deepcopy(rng.choice(ODD))
    return document


def damaged(text: str, rng: random.Random) -> bytes:
    data = text.encode(rng.choice(ENCODINGS) if rng.random() < 0.2 else "utf-8", "replace")
    for _ in range(rng.choice([0, 1, 1, 3])):
        at, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        patch = rng.choice([b"", rng.randbytes(1), rng.choice(MARKS), data[other : other + 30]])
        rest = b"" if rng.random() < 0.1 else data[at + rng.randrange(3) :]
        data = data[:at] + patch * rng.choice([1, 1, 1, 2000]) + rest
    return data


def as_json_file(document: Any, rng: random.Random) -> bytes:
    if rng.random() < 0.3:
        return damaged(json.dumps(document, ensure_ascii=False, indent=1), rng)
    return json.dumps(altered(document, rng)).encode()


def play_on(match: Match, rng: random.Random, moves: int) -> Match:
    for _ in range(moves):
        if match.to_act == "chance":
            match.roll(rng)
        elif match.to_act:
            match.play(match.suggest(rng.choice(["random", "deputy"]), seed=rng.getrandbits(32)))
    return match


def prove_usable(match: Match, rng: random.Random) -> None:
    saved = records.as_text(play_on(match, rng, 12).record()).encode()
    assert gunslick.load(records.parse(saved)).view() == match.view()


def assert_clear(message: str) -> None:
    for line in message.split("\n"):
        assert 10 < len(line) < LONGEST_LINE, line
        assert not any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in line), line
        assert not any(word in line for word in ("pydantic", "Error", "object at")), line


@cache
def scenario_files() -> list[bytes]:
    sample = (SAMPLES / "scenario-1.toml").read_bytes()
    return [sample, *map(reading.shipped_file, reading.shipped_names())]


@cache
def sample_records() -> list[Any]:
    return [records.parse(path.read_bytes()) for path in sorted(SAMPLES.glob("*.json"))]


@cache
def positions() -> list[Match]:
    """From the sample games: the start, and every third move after it."""
    cut = (cut_short(record, n) for record in sample_records() for n in range(0, 90, 3))
    return [match for match in map(gunslick.load, cut) if match.to_act]


def cut_short(record: Any, moves: int) -> Any:
    incidents = [each for each in record.get("incidents", []) if each["ply"] <= moves]
    return record | {"moves": record["moves"][:moves], "incidents": incidents}


@cache
def sample_maps() -> list[Any]:
    walls = [charts.room(2, 2, 6, 6)[:-1], charts.line((0, 8), (3.3, 9.1), (12, 7))]
    portals = [charts.portal((2, 2), (2, 4)), charts.portal((2, 4), (2, 6), closed=False)]
    cropped = charts.chart(walls=walls, portals=portals, origin=(1, 1), image=charts.painted())
    return [json.loads(data) for data in (cropped, charts.chart(**charts.rooms(2, 2)))]


def try_scenario(rng: random.Random) -> None:
    data = rng.choice(scenario_files())
    if rng.random() < 0.3:
        draft = reading.parse(damaged(data.decode(), rng))
    else:
        draft = altered(reading.parse(data), rng)
    try:
        found = inspect(draft)
    except GunslickError as error:
        raise AssertionError("An inspection raises nothing") from error
    for problem in [*found.problems, *found.warnings]:
        assert_clear(problem.text)
        json.dumps(problem, allow_nan=False)
    assert bool(found.problems) != bool(found.scenario)
    try:
        match = gunslick.new("showdown", scenario=draft)
    except GunslickError:
        assert found.problems, "The check passes a town that cannot be set up"
        raise
    assert found.decks == match.view()["decks"]
    written = to_toml(match.record()["options"]["scenario"]).encode()
    assert reading.from_bytes(written).document == found.document
    prove_usable(match, rng)


def try_record(rng: random.Random) -> None:
    record = cut_short(rng.choice(sample_records()), rng.randrange(40))
    prove_usable(gunslick.load(records.parse(as_json_file(record, rng))), rng)


def try_move(rng: random.Random) -> None:
    match = rng.choice(positions()).copy()
    words = play_on(match.copy(), rng, 1).record()["moves"][-1].split()
    for _ in range(rng.choice([1, 1, 2, 4])):
        at, size = rng.randrange(len(words) + 1), rng.randrange(2)
        spot = f"{rng.choice(ODD_NUMBERS)},{rng.uniform(-1, 40):.{rng.randrange(4)}f}"
        known = rng.choice(rng.choice(sample_records())["moves"]).upper().split()
        words[at : at + size] = rng.choice([[], [spot], known, known[-1:], [str(rng.choice(ODD))]])
    before, twin = match.record(), match.copy()
    try:
        match.play(rng.choice([" ", " ", "\t", "\N{NO-BREAK SPACE}", ""]).join(words))
    except GunslickError:
        assert (match.record(), match.view()) == (before, twin.view())
        raise
    twin.play(match.record()["moves"][-1])
    assert twin.view() == match.view()


def try_map(rng: random.Random) -> None:
    data = as_json_file(rng.choice(sample_maps()), rng)
    town = import_map(data, inches_per_square=rng.choice([1, 1, 0.5, 2.5])).document
    assert inspect(town).scenario
    prove_usable(gunslick.new("showdown", scenario=town), rng)


READERS: dict[str, Callable[[random.Random], None]] = {
    "scenario": try_scenario,
    "record": try_record,
    "move": try_move,
    "map": try_map,
}


def run_case(reader: str, seed: int) -> str:
    """Whether it was "read" or "refused". Anything else is raised."""
    try:
        READERS[reader](random.Random(seed))
    except GunslickError as refusal:
        # Only the reader may refuse: what it has accepted must work.
        if "prove_usable" in (f.name for f in traceback.extract_tb(refusal.__traceback__)):
            raise
        assert_clear(str(refusal))
        return "refused"
    return "read"


def main(seconds: int = 120, first_seed: int = 1000) -> None:
    failed = 0
    for reader in READERS:
        outcomes, slowest = Counter[str](), 0.0
        until = time.process_time() + seconds / len(READERS)
        for seed in count(first_seed):
            if (began := time.process_time()) > until:
                break
            try:
                outcomes[run_case(reader, seed)] += 1
            except Exception:
                outcomes["failed"] += 1
                print(f"run_case({reader!r}, {seed})", traceback.format_exc(-2), file=sys.stderr)
            slowest = max(slowest, time.process_time() - began)
        tally = ", ".join(f"{outcomes[kind]:,} {kind}" for kind in ("read", "refused", "failed"))
        print(f"{reader:9}{tally}; the slowest took {slowest:.1f} s", flush=True)
        failed += outcomes["failed"]
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
