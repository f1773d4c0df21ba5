"""The kit for a Showdown."""

from gunslick.printing import fonts
from gunslick.printing.booklet import Booklet, Kit, Paper
from gunslick.showdown.adapters.kit import (
    briefings,
    cards,
    counters,
    front,
    maps,
    pack,
    roster,
    rules,
    score_sheet,
)
from gunslick.showdown.adapters.kit.billing import Billing
from gunslick.showdown.scenario.prepared import Scenario


def showdown_kit(
    scenario: Scenario, paper: Paper, *, tiled: bool = True, area: list[float] | None = None
) -> Kit:
    """`area` is the part of the table to tile, as x1, y1, x2, y2 in inches."""
    fonts.load()
    billing = Billing(scenario)
    booklet = Booklet(billing.title, paper)
    notes = billing.notes()
    tiling = maps.tiling_of(scenario, booklet, area, notes) if tiled else None
    picture = maps.picture_of(scenario, notes)

    finish_cover = front.print_cover(booklet, billing, notes)
    if not billing.classic:
        briefings.print_briefings(booklet, billing, picture)
    rules.print_rules(booklet, billing)
    roster.print_roster(booklet, billing)
    if scenario.document.goals:
        score_sheet.print_score_sheet(booklet, billing)
    maps.print_overview(booklet, billing, picture, tiling)
    pack.print_stand_ins(booklet, billing)
    cards.print_cards(booklet, billing)
    counters.print_counters(booklet, billing)
    if tiling:
        maps.print_true_scale(booklet, billing, picture, tiling)
    finish_cover()
    return booklet.bound(notes)
