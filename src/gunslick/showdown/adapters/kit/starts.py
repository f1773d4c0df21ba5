"""How each man, horse and piece of loot starts, in words."""

from gunslick.core.wording import counted, listed, within
from gunslick.showdown.adapters.kit.billing import Billing, Mount, Player, Prize, signed
from gunslick.showdown.inches import to_inches, to_spot, write_length
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.town import GoalKind, has_gold, is_gun, is_lawman

PURPOSES = {
    GoalKind.BRING: "loot is brought there by",
    GoalKind.ESCAPE: "a way out for",
    GoalKind.HOLD: "to be held by",
}


def _at(spot: list[float] | None) -> str:
    return "at " + ", ".join(f"{inches:g}" for inches in spot or ())


def qualities(player: Player) -> list[str]:
    man = player.man
    return [
        *([f"skill {signed(man.skill)}"] if man.skill else []),
        *([f"nerve {man.nerve}"] if man.nerve else []),
    ]


def of_a_man(billing: Billing, player: Player) -> str:
    town, man = billing.scenario.town, player.man
    he = town.profiles[player.number - 1]
    where = _at(to_spot(he.start))
    if he.zone != NONE:
        where = f"anywhere in {within(billing.areas[he.zone])}"
    if man.hides:
        start = "Hides"
    elif man.horse:
        start = f"Starts on {within(billing.mounts[he.horse].name)} {where}"
    else:
        start = f"{'Rides in' if man.mounted else 'A captive' if he.captive else 'Starts'} {where}"
    first = he.weapons[0]
    facts = {
        f"only when bound {he.arrives} begins": he.arrives > 1,
        "prone": he.prone,
        f"{'gun' if is_gun(first) else 'weapon'} drawn": he.drawn
        and not is_lawman(town, player.number - 1),
        f"{counted(he.rounds, 'round')} loaded": he.rounds < first.chambers,
        f"with {counted(he.wounds, 'wound')}": he.wounds > 0,
        "wanted": he.wanted and town.sides > town.gangs,
    }
    return ", ".join([start, *(words for words, holds in facts.items() if holds)])


def of_a_prize(billing: Billing, prize: Prize) -> str:
    piece = prize.piece
    place = _at(to_spot(piece.start))
    if piece.horse != NONE:
        place = f"on {within(billing.mounts[piece.horse].name)}"
    return f"{prize.letter}. {prize.name}: {prize.remark}, {place}."


def of_a_mount(billing: Billing, number: int) -> str:
    mount = billing.mounts[number]
    riders = (n for n, he in enumerate(billing.scenario.town.profiles, 1) if he.horse == number)
    place = next((f"comes with No. {n}" for n in riders), _at(to_spot(mount.steed.start)))
    cover = ", gives cover" if mount.steed.cover else ""
    return f"{mount.name}: {place}, moves {write_length(mount.steed.pace)}{cover}."


def of_a_counter(billing: Billing, mount: Mount) -> str:
    """What is unusual about it."""
    unusual = mount.steed.pace != billing.scenario.town.ride
    pace = [f"{to_inches(mount.steed.pace)}″"] if unusual else []
    return ", ".join([*pace, *(["cover"] if mount.steed.cover else [])])


def of_the_zones(billing: Billing) -> list[str]:
    """Those that the scene has a use for."""
    town, lines = billing.scenario.town, []
    for zone, name in enumerate(billing.areas):
        uses = []
        for kind, purpose in PURPOSES.items():
            sides = sorted(
                {goal.side for goal in town.goals if (goal.kind, goal.zone) == (kind, zone)}
            )
            if sides and not has_gold(town):
                uses.append(f"{purpose} {listed(within(billing.sides[s].name) for s in sides)}")
        if men := [n for n, he in enumerate(town.profiles, 1) if he.zone == zone]:
            uses.append(f"the start of No. {listed(men)}")
        if uses:
            lines.append(f"{name}: {'; '.join(uses)}.")
    return lines
