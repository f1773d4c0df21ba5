"""Between the inches that people write and the tenths that the rules count."""

from decimal import ROUND_HALF_UP, Decimal

from gunslick.showdown.rules.geometry import NOWHERE, TENTHS, Point, Segment, point, xy


def to_tenths(inches: float | str) -> int:
    """By its decimal spelling, so that 0.15 and 0.25 round the same way."""
    return int((Decimal(str(inches)) * TENTHS).to_integral_value(ROUND_HALF_UP))


def to_inches(tenths: int) -> float:
    return tenths // TENTHS if tenths % TENTHS == 0 else tenths / TENTHS


def to_point(spot: list[float]) -> Point:
    return point(to_tenths(spot[0]), to_tenths(spot[1]))


def to_spot(at: Point) -> list[float] | None:
    return None if at == NOWHERE else [to_inches(tenths) for tenths in xy(at)]


def to_span(segment: Segment) -> list[float]:
    return [to_inches(tenths) for tenths in (segment.x1, segment.y1, segment.x2, segment.y2)]


def write_point(at: Point) -> str:
    x, y = xy(at)
    return f"{to_inches(x)},{to_inches(y)}"


def write_length(tenths: int) -> str:
    return f"{to_inches(tenths)} {'inch' if tenths == TENTHS else 'inches'}"
