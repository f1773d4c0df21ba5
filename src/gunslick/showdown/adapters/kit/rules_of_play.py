"""The paragraphs of the rules page. Each list is empty if the scenario has no use for it."""

from gunslick.core.wording import listed, within
from gunslick.showdown.adapters.kit import figures
from gunslick.showdown.adapters.kit.billing import MOST_NAMED, Billing
from gunslick.showdown.inches import write_length
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import ROWS, Action
from gunslick.showdown.rules.town import Offence, Town, has_gold, is_gun

FORBIDDEN = {Offence.DRAWN_GUN: "no drawn gun", Offence.PRONE: "no going prone"}


def has_law(town: Town) -> bool:
    return town.sides > town.gangs


def allows(town: Town, action: Action) -> bool:
    return bool(town.actions >> action & 1)


def only_if(holds: object, *paragraphs: str) -> list[str]:
    return list(paragraphs) if holds else []


def cards(billing: Billing) -> list[str]:
    town = billing.scenario.town
    drawing = (
        "Shuffle each deck, and pick by lot the one that starts. Draw from the decks in turn,"
        if town.gangs > 1
        else "Shuffle the deck, and draw"
    )
    pace = f"up to {write_length(town.ride)}"
    if any(steed.pace != town.ride for steed in town.steeds):
        pace += ", or the pace on its counter"
    return [
        f"Set up by the map; each gang says whose guns start drawn. {drawing} a card at a time. "
        "When all are drawn, a bound is over: shuffle again. A card that nobody can use just "
        "passes.",
        *only_if(
            allows(town, Action.PLACE),
            "A man who starts in a zone is put anywhere in it by his player. The sides do so in "
            "the roster's order.",
        ),
        *only_if(
            town.horses,
            f"On a Horse Card each ridden horse may move {pace}: first those of the gang whose "
            "deck it is, then the others in the roster's order.",
        ),
        *only_if(
            any(he.arrives > 1 for he in town.profiles),
            "A latecomer enters at the start of his bound. Until then his cards pass, but he "
            "counts as in play. If his player picks the spot, it is written down in secret.",
        ),
        *only_if(
            allows(town, Action.FREE),
            "A captive is neither a target nor in play, and his cards pass, until he is freed.",
        ),
    ]


def actions(billing: Billing) -> list[str]:
    town = billing.scenario.town
    has = {None: True, "horses": town.horses, "law": has_law(town)}
    rows = (row for action, row in ROWS.items() if allows(town, action))
    lines = dict.fromkeys(row.printed for row in rows if row.printed and has[row.needs])
    words = {"walk": write_length(town.walk), "drag": write_length(town.drag)}
    if any(piece.heavy for piece in town.loot):
        words["sack"] = "the sack" if has_gold(town) else "a heavy piece of loot"
    if town.loot:
        words["loot"] = "the sack" if has_gold(town) else "loot"
    lacking = [f"{{{slot}}}" for slot in ("sack", "loot") if slot not in words]
    return [f"• {line.format(**words)}" for line in lines if not any(s in line for s in lacking)]


def ground(billing: Billing) -> list[str]:
    town = billing.scenario.town
    coaches = [within(mount.name) for mount in billing.mounts if mount.steed.cover]
    which = listed(coaches, "or") if len(coaches) <= MOST_NAMED else "a horse whose counter says so"
    document = billing.scenario.document
    houses = document.buildings or any(zone.indoor for zone in document.zones)
    horses = f"{'stay outdoors' if houses else 'go wherever men can'}, and cannot be shot"
    return [
        "Walls stop movement and sight. Windows, fences and troughs stop movement and give "
        "cover. A bank only stops movement. Figures block nothing. Reach is "
        f"{write_length(town.reach)}, and not through any of these."
        + (f" Horses {horses}." if town.horses else ""),
        *only_if(coaches, f"The man on {which} is in cover from every side. He rides alone."),
    ]


def weapons(billing: Billing) -> list[str]:
    town = billing.scenario.town
    carried = [weapon for he in town.profiles for weapon in he.weapons[: he.weapon_count]]
    limited = any(w.range != NONE or w.volley < w.chambers for w in carried if is_gun(w))
    return [
        *only_if(limited, "No gun fires farther, or more rounds at a time, than its line says."),
        *only_if(
            not all(map(is_gun, carried)),
            "A weapon without rounds is drawn like a gun, and strikes one blow on a card. It is "
            "never reloaded.",
        ),
        *only_if(
            allows(town, Action.SWITCH),
            "A man starts with the first of his weapons. One that he switches to is drawn if the "
            "last one was.",
        ),
    ]


def aiming(billing: Billing) -> list[str]:
    town = billing.scenario.town
    moves = ["moves", *only_if(town.horses, "rides")]
    moves += [*only_if(any(piece.heavy for piece in town.loot), "drags"), "draws"]
    return only_if(
        allows(town, Action.AIM),
        f"A man who aims must fire those rounds, once and with {figures.aim_bonus(town)} added, "
        f"at the first lawful target (or the man he named) who {listed(moves, 'or')} where he "
        "could hit him. If nobody does, a shot at anyone on his next card has the bonus. That "
        "card ends his aim, and so does a hit on him.",
        "The shot comes after the move. Measure to where the path ended or, if he could not hit "
        "there, to its last point where he could. Several men fire in the roster's order until "
        "one hits; the rest keep their aim.",
    )


def hit(billing: Billing) -> list[str]:
    town = billing.scenario.town
    return [
        f"He takes a wound and falls prone{', off his horse' if town.horses else ''}. While he is "
        "down his cards pass; hit again, he keeps the longer count. A dead man's cards stay in."
    ]


def nerve(billing: Billing) -> list[str]:
    profiles = billing.scenario.town.profiles
    hider = any(he.hides and he.nerve for he in profiles)
    return only_if(
        any(he.nerve for he in profiles),
        "A man with a nerve on the roster rolls one die when he is hit and lives, or sees a friend "
        "killed. Above his nerve he is broken, and out of play."
        + (" A hidden man does not roll." if hider else ""),
    )


def hiding(billing: Billing) -> list[str]:
    town = billing.scenario.town
    if not any(he.hides for he in town.profiles):
        return []
    if billing.classic:
        return [
            "Write down a spot in any house but the gold's. The man cannot be shot or seen until "
            "he fires, yells, handles the sack or a horse, or leaves, or a man of another side "
            "comes in."
        ]
    houses = any(zone.indoor for zone in town.ground.zones)
    places = listed([*only_if(houses, "a house"), *only_if(town.brush, "brush")], "or")
    loot = "the gold" if has_gold(town) else "loot"
    barred = [
        *only_if(any(piece.horse == NONE for piece in town.loot), f"{loot} lies"),
        *only_if(any(he.captive for he in town.profiles), "a captive is held"),
    ]
    lying = f", but not where {listed(barred, 'or')}" if barred else ""
    rows = (action for action, row in ROWS.items() if row.printed and not row.reveals)
    quiet = [action.name.lower() for action in rows if allows(town, action)]
    quiet = [{"move": "move about there", "prone": "go prone"}.get(verb, verb) for verb in quiet]
    return [
        f"Write down a spot in {places}{lying}. The man cannot be shot or seen. In secret he may "
        f"{listed(quiet, 'or')}. Anything else gives him away, and so does stepping out, or a "
        "man of another side who comes in or passes through."
    ]


def law(billing: Billing) -> list[str]:
    town = billing.scenario.town
    if not has_law(town):
        return []
    code = []
    for name, ordinance in zip(billing.ordinances, town.ordinances, strict=True):
        place = "town" if ordinance.zone == NONE else within(billing.areas[ordinance.zone])
        code.append(f"{name}: {FORBIDDEN[ordinance.forbids]} in {place}.")
    blades = any(not is_gun(w) for he in town.profiles for w in he.weapons[: he.weapon_count])
    theft = "is seen moving the gold" if has_gold(town) else "is seen carrying or moving loot"
    crimes = ["is seen or heard to fire", *only_if(blades, "is seen to strike a blow")]
    *crimes, last = crimes + only_if(town.loot, theft, "is named in a yell that is heard")
    return [
        *code,
        *only_if(
            code,
            "A lawman warns each offender that he sees, unless either is down. One who still "
            "offends after his own next card is wanted for good; putting it right or being hit "
            "ends a warning.",
        ),
        f"Wanted at once is a man who {', '.join([*crimes, f'or {last}']) if crimes else last}. "
        "A lawman hears everything, until a miss from "
        f"{write_length(town.gunfire.deafens_within)} or less deafens him.",
        "His gun is always ready. He fires only at wanted men, until he is fired at: then his "
        f"dander is up, and he may fire at anyone.{_in_the_laws_hands(billing)}",
    ]


def _in_the_laws_hands(billing: Billing) -> str:
    town = billing.scenario.town
    theirs = [it for n, it in enumerate(billing.loot) if town.handled[town.gangs] >> n & 1]
    if has_gold(town):
        return " He never moves the gold."
    if len(theirs) == town.pieces:
        return ""
    names = listed(within(it.name) if len(theirs) <= MOST_NAMED else it.letter for it in theirs)
    return f" Of the loot he moves only {names}." if theirs else " He never moves loot."
