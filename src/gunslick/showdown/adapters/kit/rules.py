"""The rules on one page, with this scenario's numbers and without what it does not use."""

from gunslick.core.wording import counted, within
from gunslick.printing.booklet import Booklet
from gunslick.printing.prose import Section, write_sections
from gunslick.showdown.adapters.kit.billing import Billing
from gunslick.showdown.adapters.kit.hit_table import draw_tables
from gunslick.showdown.inches import write_length
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import ROWS
from gunslick.showdown.rules.town import Offence, Town

FORBIDDEN = {Offence.DRAWN_GUN: "no drawn gun", Offence.PRONE: "no going prone"}


def print_rules(booklet: Booklet, billing: Billing) -> None:
    town = billing.scenario.town
    room = booklet.headed_page("Hit table and rules")
    room = room.below(draw_tables(booklet, billing, room) + 10)
    sections = [
        Section("The cards", _cards(town)),
        Section("On his card: one of these", _actions(town)),
        Section("The ground", _ground(town)),
        Section("A man who is hit", _hit(town)),
        Section("Hiding", HIDING if any(player.man.hides for player in billing.men) else []),
        Section("The law", _law(billing) if _has_law(town) else []),
        Section("The end", _end(billing)),
    ]
    write_sections(booklet, sections, room, 3, 11)


def _has_law(town: Town) -> bool:
    return town.sides > town.gangs


def _cards(town: Town) -> list[str]:
    horses = (
        f"On a Horse Card each ridden horse may move up to {write_length(town.ride)}: first "
        "those of the gang whose deck it is, then the others in the roster's order."
    )
    return [
        "Set up by the map; each gang says whose guns start drawn. Shuffle each deck, and pick "
        "by lot the one that starts. Draw from the decks in turn, a card at a time. When all are "
        "drawn, a bound is over: shuffle again. A card that nobody can use just passes.",
        *([horses] if town.horses else []),
    ]


def _actions(town: Town) -> list[str]:
    has = {None: True, "horses": town.horses, "law": _has_law(town)}
    rows = (row for action, row in ROWS.items() if town.actions >> action & 1)
    lines = dict.fromkeys(row.printed for row in rows if has[row.needs])
    walk, drag = write_length(town.walk), write_length(town.drag)
    words = {"walk": walk, "drag": drag, "sack": "the sack", "loot": "the sack"}
    return [f"• {line.format(**words)}" for line in lines if line]


def _ground(town: Town) -> list[str]:
    return [
        "Walls stop movement and sight. Windows, fences and troughs stop movement and give "
        "cover. A bank only stops movement. Figures block nothing. Reach is "
        f"{write_length(town.reach)}, and not through any of these."
        + (" Horses stay outdoors, and cannot be shot." if town.horses else "")
    ]


def _hit(town: Town) -> list[str]:
    return [
        f"He takes a wound and falls prone{', off his horse' if town.horses else ''}. While he is "
        "down his cards pass; hit again, he keeps the longer count. A dead man's cards stay in."
    ]


HIDING = [
    "Write down a spot in any house but the gold's. The man cannot be shot or seen until he "
    "fires, yells, handles the sack or a horse, or leaves, or a man of another side comes in."
]


def _law(billing: Billing) -> list[str]:
    town = billing.scenario.town
    code = []
    for name, ordinance in zip(billing.ordinances, town.ordinances, strict=True):
        place = "town" if ordinance.zone == NONE else within(billing.areas[ordinance.zone])
        code.append(f"{name}: {FORBIDDEN[ordinance.forbids]} in {place}.")
    warning = (
        "A lawman warns each offender that he sees, unless either is down. One who still offends "
        "after his own next card is wanted for good; putting it right or being hit ends a warning."
    )
    return [
        *code,
        *([warning] if code else []),
        "Wanted at once is a man who is seen or heard to fire, is seen moving the gold, or is "
        "named in a yell that is heard. A lawman hears everything, until a miss from "
        f"{write_length(town.gunfire.deafens_within)} or less deafens him.",
        "His gun is always ready. He fires only at wanted men, until he is fired at: then his "
        "dander is up, and he may fire at anyone. He never moves the gold.",
    ]


def _end(billing: Billing) -> list[str]:
    town = billing.scenario.town
    way = "rides or drags" if town.horses else "drags"
    gold = f"The gang that {way} the sack into {within(billing.areas[town.exit])} wins."
    sundown = f"at sundown after {counted(town.bounds, 'bound')}"
    if not _has_law(town):
        return [f"{gold} If that has not happened {sundown}, nobody wins."]
    seizing = (
        "The law wins if a lawman, standing and on foot, spends a card to seize the sack: in "
        "reach, outdoors, and not on a ridden horse."
    )
    posse = (
        "If the last lawman dies before the gold has moved, finish that bound and play "
        f"{town.posse} more. Then a posse wins for the law, unless sundown came first."
    )
    return [
        gold,
        *([seizing] if town.seize else []),
        f"When all the gangs are dead, or {sundown}, the law wins if it has a man alive.",
        *([posse] if 0 < town.posse < town.bounds else []),
    ]
