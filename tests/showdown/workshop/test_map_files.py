"""Maps as people save them, damaged ones, and those past a limit."""

import base64
import json
import random
import re
import struct
import zlib

import pytest

from gunslick.core.errors import BadScenario
from gunslick.showdown.workshop.maps import MAX_BYTES, import_map
from tests.showdown.workshop.charts import chart, line, painted, portal, room

CLEAN = chart((6, 5), [room(1, 1, 4, 4)], [portal((2, 1), (3, 1))], image=painted((6, 5)))


def claiming(width, height):
    """A small PNG whose header gives another size."""
    png = base64.b64decode(painted())
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return base64.b64encode(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.decode().encode("utf-8-sig"),
        CLEAN.decode().encode("utf-16"),
        json.dumps(json.loads(CLEAN), indent=2).replace("\n", "\r\n").encode(),
        re.sub(rb'"\w+":', lambda key: key[0].upper(), CLEAN),
        CLEAN.replace(b": 4", b": 4.0"),
        CLEAN.replace(b'"image": "', b'"image": "data:image/png;base64,'),
        CLEAN.replace(b'"lights": []', b'"objects_line_of_sight": null, "software": "\xc3\xa9"'),
        CLEAN.replace(b"true", b"[true]"),
        CLEAN.replace(b"true", b"null"),
        re.sub(rb': (\d+|true|"[^"]*")(?=[,}])', rb": [\1]", CLEAN),
    ],
    ids=[
        "mark",
        "utf-16",
        "crlf",
        "capitals",
        "4.0",
        "data address",
        "own keys",
        "[true]",
        "null",
        "all boxed",
    ],
)
def test_a_map_as_it_was_saved_reads_like_a_clean_one(saved):
    assert saved != CLEAN
    assert import_map(saved) == import_map(CLEAN)


def test_a_map_that_is_not_unicode_earns_a_note():
    town, [note, *_], _ = import_map(CLEAN.replace(b'"lights": []', b'"software": "\xe9"'))
    assert town == import_map(CLEAN).document
    assert "read as Windows-1252" in note


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("дикий_\x07-запад", "Дикий запад"),
        (" ", "Imported map"),
        ("\u3164\u200b", "Imported map"),
        ("\u202eTown\udcff", "Town"),
        ("می\u200cشود", "می\u200cشود"),
        ("É" * 99, "É" * 60),
    ],
)
def test_any_file_name_makes_a_title(name, title):
    assert import_map(CLEAN, name=name).document["name"] == title


def dashes(count):
    return [line((n % 100, n // 100), (n % 100 + 0.2, n // 100)) for n in range(count)]


REFUSED = {
    "The file is empty": lambda: b"",
    "line 1, column 1: This is not JSON": lambda: b"format = 1",
    r"line 1, column \d{3}: This is not JSON": lambda: CLEAN[:200],
    "only a picture, without walls": lambda: base64.b64decode(painted()),
    "export the map as Universal VTT": lambda: base64.b64decode(painted(kind="jpeg")),
    "This is not a map": lambda: b"[]",
    "resolution: This is missing": lambda: b'{"game": "slade"}',
    "The key 'X' is given twice": lambda: CLEAN.replace(b'"y"', b'"X"'),
    r"line_of_sight\[1\]\[2\].x: Should be": lambda: chart(walls=[line((1, 1), ("far", 1))]),
    r"line_of_sight\[1\]\[1\].y: Should be": lambda: chart(walls=[line((1, float("nan")))]),
    r"portals\[1\].bounds: Needs at least 2": lambda: chart(portals=[{"bounds": []}]),
    "each side must be 2 to 360": lambda: chart((361, 10)),
    "a table of -4 by 10 inches": lambda: chart((-4, 10)),
    "no room for a gunfight": lambda: chart(
        (2, 2), [line((n / 2, 0), (n / 2, 2)) for n in range(5)]
    ),
    "limit of 64 MB": lambda: bytes(MAX_BYTES + 1),
    "limit of 1,000,000 values": lambda: b'{"lights": [' + b"[]," * 500_000,
    "nested too deeply to be a map": lambda: b'{"lights": ' + b"[" * 17 + b"]" * 17 + b"}",
    "8,001 segments, and the limit is 8,000": lambda: chart((100, 100), dashes(8001)),
    "portals: Has more than the limit of 2000": lambda: chart(
        portals=[portal((1, 1), (2, 1))] * 2001
    ),
    "cross one another more than the limit": lambda: chart(
        (200, 200), [line((n / 10, 0), (200 - n / 10, 200)) for n in range(300)]
    ),
    "nearly touch one another more than the limit": lambda: chart(
        (100, 100),
        [
            line((50.05 + way / 200, 50), (50 + way * 40, n / 2))
            for n in range(150)
            for way in (-1, 1)
        ],
    ),
    "20,000 by 20,000 pixels": lambda: chart(image=claiming(20_000, 20_000).decode()),
    "32,000 a side": lambda: chart(image=claiming(1, 32_001).decode()),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(BadScenario, match=cause):
        import_map(REFUSED[cause]())


@pytest.mark.parametrize("inches", [0, -1, float("nan"), float("inf")])
def test_a_square_has_a_size(inches):
    with pytest.raises(BadScenario, match="A grid square should be"):
        import_map(CLEAN, inches_per_square=inches)


@pytest.mark.slow
def test_objects_give_way_to_the_limit_on_segments():
    town, notes, _ = import_map(chart((100, 100), objects_line_of_sight=dashes(8001)))
    assert town["walls"] == []
    assert any("objects are left out" in note for note in notes)


ODD = [b"null", b"true", b"[]", b"{}", b'""', b"1e999", b"-1e6", b"NaN", b"9" * 5000, b"0", b"0.05"]


def test_a_damaged_map_is_imported_or_refused():
    rng, outcomes = random.Random(7), set()
    values = list(re.finditer(rb'[\d.]+(?=[,}])|true|\[\]|\{[^{}]*\}|"[^"]*"', CLEAN))
    for _ in range(300):
        start, end = rng.choice(values).span()
        damaged = bytearray(CLEAN[:start] + rng.choice(ODD) + CLEAN[end:])
        if rng.random() < 0.3:
            damaged[rng.randrange(len(damaged))] = rng.randrange(256)
        try:
            outcomes.add(type(import_map(bytes(damaged)).document))
        except BadScenario:
            outcomes.add(BadScenario)
    assert outcomes == {dict, BadScenario}
