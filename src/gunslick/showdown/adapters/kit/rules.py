"""The rules in brief, with this scenario's numbers and without what it does not use."""

from gunslick.printing.booklet import Booklet
from gunslick.printing.prose import Section, size_to_fit, write_sections
from gunslick.showdown.adapters.kit import rules_of_play, rules_of_the_end
from gunslick.showdown.adapters.kit.billing import Billing
from gunslick.showdown.adapters.kit.hit_table import draw_tables

PART = "Hit table and rules"
COLUMNS, LARGEST, SMALLEST = 3, 11, 8.5


def print_rules(booklet: Booklet, billing: Billing) -> None:
    """On one page if they can be read so. Else what concerns a shot stays with the tables."""
    room = booklet.headed_page(PART)
    room = room.below(draw_tables(booklet, billing, room) + 10)
    play = rules_of_play
    before = [
        Section("The cards", play.cards(billing)),
        Section("On his card: one of these", play.actions(billing)),
        Section("The ground", play.ground(billing)),
    ]
    shooting = [
        Section("Weapons", play.weapons(billing)),
        Section("Aiming", play.aiming(billing)),
        Section("A man who is hit", play.hit(billing)),
        Section("Nerve", play.nerve(billing)),
    ]
    after = [
        Section("Hiding", play.hiding(billing)),
        Section("The law", play.law(billing)),
        Section("Loot", rules_of_the_end.loot(billing)),
        Section("Scoring", rules_of_the_end.scoring(billing)),
        Section("The end", rules_of_the_end.end(billing)),
    ]
    sections = [*before, *shooting, *after]

    def can_be_read(these: list[Section]) -> bool:
        return room.height > 60 and size_to_fit(these, room, COLUMNS, LARGEST) >= SMALLEST

    if not (billing.classic or can_be_read(sections)):
        if can_be_read(shooting):
            write_sections(booklet, shooting, room, COLUMNS, LARGEST)
            sections = [*before, *after]
        room = booklet.headed_page(PART)
    write_sections(booklet, sections, room, COLUMNS, LARGEST)
