"""A page to hand to each side: the story, its orders, its goals, its men and the map."""

from functools import partial

from reportlab.lib.utils import ImageReader

from gunslick.core.wording import counted, within
from gunslick.printing import art
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import Box
from gunslick.printing.lettering import POSTER
from gunslick.printing.pen import Pen, Stroke
from gunslick.printing.prose import Section, size_to_fit, write_sections
from gunslick.showdown.adapters.kit import maps, rules_of_the_end, starts
from gunslick.showdown.adapters.kit.billing import Billing, Player
from gunslick.showdown.adapters.kit.front import line_up
from gunslick.showdown.rules.town import has_gold
from gunslick.showdown.text.goals import briefed, reward, task

PART = "Briefings"
MOST_GOALS_OF_RIVALS = 10
MOST_LINES_IN_ONE_COLUMN = 24
PLAN, LEGIBLE_PLAN, SMALLEST_PLAN = 420, 200, 130
TYPE, SMALLEST_TYPE = 10.5, 8.5
BLANK = "_" * 7


def print_briefings(booklet: Booklet, billing: Billing, picture: ImageReader | None) -> None:
    for number, side in enumerate(billing.sides):
        page = booklet.page(PART).inset(1.5)
        hue, men = side.colours.hue, [player for player in billing.men if player.side is side]
        art.frame(booklet, page, Stroke(hue, 3), 20)
        room = page.inset(30, 24)
        left, name, right = room.band(0, 50).columns(1, 9, 1)
        for corner in (left, right):
            art.emblem(booklet, side.colours, corner.middle, 13)
        booklet.write(side.name, name, POSTER.sized(36).inked(hue))
        art.flourish(booklet, room.band(52, 10), hue)
        line_up(booklet, men, room.band(68, 100))
        sections = [
            Section("The story", [billing.story] if billing.story else []),
            Section("Your orders", [side.briefing] if side.briefing else []),
            *_goals(billing, number),
            Section("Your men", [_about(billing, player) for player in men]),
            Section("Write down in secret", _secrets(men)),
        ]
        end = _write(booklet, sections, room.below(room.y + 180))
        if room.bottom - end >= SMALLEST_PLAN:
            _plan(booklet, billing, picture, room.below(end + 10))


def _write(pen: Pen, sections: list[Section], room: Box) -> float:
    """The type shrinks to leave room for the map, while it stays easy to read."""
    long = sum(len(section.paragraphs) for section in sections) > MOST_LINES_IN_ONE_COLUMN
    columns = 2 if long else 1

    def leaving(height: float) -> float:
        return size_to_fit(sections, room.band(0, room.height - height), columns, TYPE)

    has_a_plan = leaving(SMALLEST_PLAN) >= SMALLEST_TYPE
    size = max(leaving(LEGIBLE_PLAN), SMALLEST_TYPE) if has_a_plan else TYPE
    return write_sections(pen, sections, room, columns, size)


def _plan(pen: Pen, billing: Billing, picture: ImageReader | None, room: Box) -> None:
    """It is drawn once, and shrunk to the room that each side's words leave."""
    table = billing.scenario.document.table
    scale = min(PLAN / table.width, PLAN / table.height)
    whole = Box(0, 0, table.width * scale, table.height * scale).inset(-maps.AXES - 4)
    shrunk = min(room.width / whole.width, room.height / whole.height)
    x, y = (middle - shrunk * own for middle, own in zip(room.middle, whole.middle, strict=True))
    with pen.placed((x, y), shrunk):
        pen.stamp("plan", whole, partial(maps.draw_plan, pen, billing, picture, scale))


def _goals(billing: Billing, side: int) -> list[Section]:
    town, cast = billing.scenario.town, billing.cast
    if has_gold(town):
        return [Section("How it is won", rules_of_the_end.end(billing))]
    ours = [f"• {briefed(cast, goal)}" for goal in cast.goals if goal.side == side]
    theirs = [
        f"• For {within(cast.sides.names[goal.side])}. {task(cast, goal)}: {reward(cast, goal)}."
        for goal in cast.goals
        if goal.side != side
    ]
    if len(theirs) > MOST_GOALS_OF_RIVALS:
        theirs = ["The score sheet has their goals."]
    sundown = f"The sun goes down after {counted(town.bounds, 'bound')}, and the most points win."
    return [Section("Your goals", [*ours, sundown]), Section("What your rivals want", theirs)]


def _about(billing: Billing, player: Player) -> str:
    facts = [counted(player.man.cards, "card"), player.weapon, *starts.qualities(player)]
    start = starts.of_a_man(billing, player)
    return f"{player.number}. {player.name}: {' · '.join(facts)}. {start}."


def _secrets(men: list[Player]) -> list[str]:
    return [
        f"{player.name} {'hides' if player.man.hides else 'comes in'} at {BLANK}, {BLANK}"
        for player in men
        if player.man.hides or (player.man.zone and player.man.arrives > 1)
    ]
