"""From a map's lines to a town's: clipped to the table, and on whole tenths of an inch."""

from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from gunslick.core.errors import BadScenario
from gunslick.core.game import Json
from gunslick.showdown.inches import to_inches
from gunslick.showdown.rules.geometry import TENTHS, Segment
from gunslick.showdown.rules.ground import MAX_SEGMENTS, WALL
from gunslick.showdown.scenario.layout import tangled
from gunslick.showdown.workshop.maps import ambiguities
from gunslick.showdown.workshop.maps.joints import Kind, joined
from gunslick.showdown.workshop.maps.reading import Chart, Spot
from gunslick.showdown.workshop.maps.segments import (
    HAIR,
    Segments,
    as_lines,
    beside,
    clipped,
    distinct,
    grouped,
    opened,
    rounded,
)

MOST_AT_WORK = 5 * MAX_SEGMENTS  # with those that rounding will take away
TOO_MANY_OBJECTS = f"Its objects are left out, as a town has {MAX_SEGMENTS:,} segments at most."


@dataclass
class Tracing:
    walls: Segments
    windows: Segments
    objects: Segments
    doors: Segments
    readings: dict[str, str] = field(default_factory=dict)  # where the map leaves a choice

    @property
    def solid(self) -> Segments:
        return np.concatenate([self.walls, self.windows, self.objects])

    @property
    def count(self) -> int:
        return len(self.solid) + len(self.doors)

    def as_walls(self) -> list[Json]:
        """As a scenario lists them, with segments that follow each other joined."""
        kinds = {"wall": self.walls, "cover": self.objects}
        lines: list[Json] = []
        for kind, segments in (kinds | {"window": self.windows, "door": self.doors}).items():
            reached = None
            for ends in segments.astype(int).tolist():
                a, b = ([to_inches(tenths) for tenths in end] for end in ends)
                if a != reached or kind not in kinds:
                    lines.append({"kind": kind, "points": [a]})
                lines[-1]["points"].append(reached := b)
        return lines


def trace(
    chart: Chart,
    inches_a_square: float,
    table: tuple[int, int],
    notes: list[str],
    open_portals: ambiguities.OpenPortals,
    objects: ambiguities.Objects,
) -> Tracing:
    tracer, chosen = _Tracer(chart, inches_a_square, table), dict[str, str]()
    walls, things = tracer.lines(chart.line_of_sight), tracer.lines(chart.objects_line_of_sight)
    shut = distinct(tracer.lines([each.bounds for each in chart.portals if each.closed]))
    ajar = distinct(tracer.lines([each.bounds for each in chart.portals if not each.closed]))
    portals = np.concatenate([shut, ajar])
    room = MAX_SEGMENTS - len(portals)
    if len(distinct(things)):
        if objects == "auto":
            fit = len(distinct(np.concatenate([walls, things]))) <= room
            likely = fit and ambiguities.objects_are_walls(
                chart, walls, things, portals, tracer.touching
            )
            objects = "walls" if likely else "cover"
        chosen["objects"] = objects
        if objects == "walls":
            walls, things = np.concatenate([walls, things]), things[:0]
    if not len(distinct(walls)):
        where = " inside its picture" if any(chart.line_of_sight) else ""
        notes.append(f"The map has no walls{where}, so nothing blocks sight until you draw some.")

    def traced(cover: Segments, open_ones: str) -> Tracing:
        doors, windows = (portals, ajar[:0]) if open_ones == "doors" else (shut, ajar)
        return tracer.traced(walls, windows, cover, doors)

    _refuse_too_many(len(distinct(walls)) + len(portals))
    _refuse_tangles(np.concatenate([distinct(walls), portals]))
    walls = tracer.opened(walls, portals)
    _refuse_too_many(len(distinct(walls)) + len(portals))
    tracing = traced(things[:0], open_portals)
    if len(ajar):
        if open_portals == "auto":
            sealing = ambiguities.windows_seal_a_room(tracing.walls, tracing.windows, table)
            open_portals = "doors" if sealing else "windows"
            tracing = traced(things[:0], open_portals) if sealing else tracing
        chosen["open_portals"] = open_portals
    _refuse_too_many(tracing.count)
    if chosen.get("objects") == "cover":
        fuller = None
        if tracing.count + len(distinct(things)) <= MAX_SEGMENTS:
            _refuse_tangles(np.concatenate([tracing.walls, distinct(things)]))
            fuller = traced(tracer.opened(things, portals), open_portals)
        if fuller and fuller.count <= MAX_SEGMENTS:
            tracing = fuller
        else:
            notes.append(TOO_MANY_OBJECTS)
            del chosen["objects"]
    notes += [ambiguities.note_on(*choice) for choice in chosen.items()]
    tracing.readings = chosen
    return tracing


class _Tracer:
    def __init__(self, chart: Chart, inches_a_square: float, table: tuple[int, int]) -> None:
        self._table, self._scale = table, inches_a_square * TENTHS
        origin, size = chart.resolution.map_origin, chart.resolution.map_size
        self._origin = origin["x"], origin["y"]
        # By how much lines miss where they are meant to meet. It grows with the map.
        self.touching = HAIR * max(1, inches_a_square)
        x, y = size["x"] * self._scale, size["y"] * self._scale
        self._edges = np.array(list(pairwise([(0, 0), (x, 0), (x, y), (0, y), (0, 0)])), float)

    def lines(self, polylines: list[list[Spot]]) -> Segments:
        pairs = (pair for line in polylines for pair in pairwise(line))
        ends = np.array([(a["x"], a["y"], b["x"], b["y"]) for a, b in pairs]).reshape(-1, 2, 2)
        return clipped((ends - self._origin) * self._scale, self._table)

    def opened(self, lines: Segments, portals: Segments) -> Segments:
        near = beside(as_lines(lines), portals, self.touching)
        for at_work in (int(near.sum()), len(grouped(lines)[0])):
            if at_work > MOST_AT_WORK:
                _refuse_too_many(at_work)
        return opened(lines, near, portals, self.touching)

    def traced(
        self, walls: Segments, windows: Segments, cover: Segments, doors: Segments
    ) -> Tracing:
        exact = {Kind.WALL: walls, Kind.WINDOW: windows, Kind.COVER: cover, Kind.DOOR: doors}
        lines = joined(exact | {Kind.EDGE: self._edges}, self._table, self.touching)
        return Tracing(lines[Kind.WALL], lines[Kind.WINDOW], lines[Kind.COVER], lines[Kind.DOOR])


def _refuse_too_many(count: int) -> None:
    if count > MAX_SEGMENTS:
        raise BadScenario(
            f"line_of_sight: The walls, doors and windows make {count:,} segments, "
            f"and the limit is {MAX_SEGMENTS:,}"
        )


def _refuse_tangles(segments: Segments) -> None:
    """As any scenario would be, but before the work here that grows with them too."""
    whole = rounded(segments).astype(int).reshape(-1, 4).tolist()
    for problem in tangled([Segment(x1, y1, x2, y2, WALL) for x1, y1, x2, y2 in whole]):
        raise BadScenario(problem.text)
