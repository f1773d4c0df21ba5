"""The routes that a scout has found lately. Bots ask for the same ones card after card."""

from gunslick.core.rule import rule
from gunslick.showdown.pathfinding.room import NOTE, NOTES, Scout
from gunslick.showdown.rules.geometry import Point

UNKNOWN = -1
# Where each thing is in a note. The stops fill the rest of it.
START, END, KINDS, LENGTH, STOPS, ROUTE = range(6)


@rule
def note_for(start: Point, goal: Point, kinds: int) -> int:
    """Each way has one place, which it shares with others."""
    return (start * 31 + goal * 17 + kinds) % NOTES * NOTE


@rule
def recall(scout: Scout, start: Point, goal: Point, kinds: int) -> int:
    """Puts the route back in the scout and returns its length, or UNKNOWN."""
    note, notes = note_for(start, goal, kinds), scout.notes
    if notes[note + START] != start or notes[note + END] != goal or notes[note + KINDS] != kinds:
        return UNKNOWN
    scout.stops = notes[note + STOPS]
    for stop in range(scout.stops):
        scout.route[stop] = notes[note + ROUTE + stop]
    return notes[note + LENGTH]


@rule
def remember(scout: Scout, start: Point, goal: Point, kinds: int, length: int) -> None:
    """The route that is in the scout, unless it has too many stops for a note."""
    if scout.stops > NOTE - ROUTE:
        return
    note, notes = note_for(start, goal, kinds), scout.notes
    notes[note + START], notes[note + END], notes[note + KINDS] = start, goal, kinds
    notes[note + LENGTH], notes[note + STOPS] = length, scout.stops
    for stop in range(scout.stops):
        notes[note + ROUTE + stop] = scout.route[stop]
