"""The Universal VTT format: JSON, with every length in grid squares.

It has no specification and its writers add keys of their own, so unknown keys are passed over.
"""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from gunslick.core import json_files
from gunslick.core.checking import Numeric, check, fold
from gunslick.core.errors import BadScenario
from gunslick.core.wording import quoted
from gunslick.showdown.scenario import picture

MAX_BYTES = 64_000_000
MAX_VALUES = 1_000_000  # about 300,000 points
MAX_PORTALS = 2_000
FARTHEST = 1_000_000  # squares

Squares = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST, allow_inf_nan=False), Numeric]
NullIsEmpty = BeforeValidator(lambda given: [] if given is None else given)


class Spot(TypedDict):
    x: Squares
    y: Squares


Polyline = Annotated[list[Spot], Field(fail_fast=True)]
Polylines = Annotated[list[Polyline], Field(fail_fast=True), NullIsEmpty]


class Resolution(BaseModel):
    map_origin: Spot = Spot(x=0, y=0)
    map_size: Spot


class Portal(BaseModel):
    bounds: Annotated[list[Spot], Field(min_length=2, max_length=2)]
    closed: Annotated[bool, BeforeValidator(lambda given: given in (None, []) or given)] = True


class Chart(BaseModel):
    resolution: Resolution
    line_of_sight: Polylines = []
    objects_line_of_sight: Polylines = []
    portals: Annotated[list[Portal], Field(max_length=MAX_PORTALS), NullIsEmpty] = []
    image: Any = None


def read(data: bytes) -> Chart:
    if len(data) > MAX_BYTES:
        raise BadScenario(f"The file is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    if picture.reader_for(data):
        raise BadScenario("This is only a picture, without walls; export the map as Universal VTT")
    # Counted before parsing, which takes far more memory for a value than the file does.
    if sum(map(data.count, (b",", b"[", b"{"))) > MAX_VALUES:
        raise BadScenario(f"The map holds more than the limit of {MAX_VALUES:,} values")
    given = json_files.parse(data, "map")
    json_files.refuse_depth(given, "map")
    return check(Chart, _with_folded_keys(given), BadScenario)


def _with_folded_keys(given: Any) -> Any:
    if isinstance(given, list):
        # One converter puts a single value in a list: `"closed": [true]`.
        if len(given) == 1 and isinstance(given[0], str | int | float):
            return given[0]
        return [_with_folded_keys(item) for item in given]
    if not isinstance(given, dict):
        return given
    folded = {}
    for key, value in given.items():
        if fold(key) in folded:
            raise BadScenario(f"The key {quoted(key)} is given twice")
        folded[fold(key)] = _with_folded_keys(value)
    return folded
