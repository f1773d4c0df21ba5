"""The paragraphs on what is fought for, and on how the game ends."""

from gunslick.core.wording import counted, listed, within
from gunslick.showdown.adapters.kit.billing import Billing
from gunslick.showdown.adapters.kit.rules_of_play import allows, has_law, only_if
from gunslick.showdown.rules.move import Action
from gunslick.showdown.rules.town import GoalKind, Town, has_gold


def loot(billing: Billing) -> list[str]:
    town = billing.scenario.town
    heavy = sum(piece.heavy for piece in town.loot)
    return [
        *only_if(heavy > 1, "Of several heavy pieces in reach, a man moves the nearest."),
        *only_if(
            town.pieces > 1 and heavy and town.horses, "A horse carries any number of pieces."
        ),
        *only_if(
            allows(town, Action.TAKE),
            "A man carries one light piece at most"
            + (", in the saddle too" if town.horses else "")
            + ". He drops it when he is hit or put out of play.",
        ),
    ]


def scoring(billing: Billing) -> list[str]:
    town = billing.scenario.town
    if has_gold(town):
        return []
    kinds = {goal.kind for goal in town.goals}
    kept = [goal for goal in town.goals if goal.kind == GoalKind.KEEP]
    hiders = any(he.hides for he in town.profiles)
    along = listed([*only_if(town.horses, "his horse"), *only_if(town.loot, "any loot he has")])
    return [
        "The score sheet has each side's goals.",
        *only_if(
            GoalKind.BRING in kinds,
            "Loot is brought the moment that its bearer's path touches the zone. It leaves the "
            "table.",
        ),
        *only_if(
            GoalKind.ESCAPE in kinds,
            "A man escapes by spending a card inside the zone to leave."
            + (f" He takes along {along}." if town.horses or town.loot else ""),
        ),
        *only_if(
            GoalKind.DEFEAT in kinds, f"A man is defeated when he is {_fates(town)}, by whomever."
        ),
        *only_if(
            GoalKind.HOLD in kinds,
            "A side holds a zone if, when a bound ends, it has a man there and no rival has. One "
            f"who is down{' or hidden' if hiders else ''} does not count.",
        ),
        *only_if(
            any(goal.loot for goal in kept),
            "At the end, loot is kept if it is on the table"
            + (
                ", or left with one of that side's men and was not scored as brought."
                if GoalKind.ESCAPE in kinds
                else "."
            ),
        ),
        *only_if(
            any(goal.men for goal in kept),
            "At the end, a man is kept if he is alive and has not left.",
        ),
    ]


def end(billing: Billing) -> list[str]:
    town = billing.scenario.town
    sundown = f"at sundown after {counted(town.bounds, 'bound')}"
    return _for_the_gold(billing, sundown) if has_gold(town) else _on_points(town, sundown)


def _on_points(town: Town, sundown: str) -> list[str]:
    kinds = {goal.kind for goal in town.goals}
    spoils = [
        *only_if(GoalKind.BRING in kinds, "brings the loot"),
        *only_if(GoalKind.ESCAPE in kinds, "gets its men away"),
        *only_if(GoalKind.HOLD in kinds, "holds its zones for this bound and each one left"),
    ]
    or_keeps = GoalKind.KEEP in kinds and kinds & {GoalKind.BRING, GoalKind.ESCAPE}
    wins = any(goal.wins for goal in town.goals)
    return [
        *only_if(wins, "A goal that wins at once does so when it is met in full."),
        f"{'Otherwise the' if wins else 'The'} game ends {sundown}, when no point can change "
        "hands any more, or when one side alone has men in play. The most points win, and a tie "
        "is a draw.",
        *only_if(
            spoils,
            "A side that is left alone first scores what its goals still offer: it "
            f"{listed(spoils)}."
            + (" It keeps instead what pays more if kept." if or_keeps else ""),
        ),
    ]


def _for_the_gold(billing: Billing, sundown: str) -> list[str]:
    town = billing.scenario.town
    way = "rides or drags" if town.horses else "drags"
    gold = f"The gang that {way} the sack into {within(billing.areas[town.exit])} wins."
    if not has_law(town):
        return [f"{gold} If that has not happened {sundown}, nobody wins."]
    about = "in play" if any(he.nerve or he.captive for he in town.profiles) else "alive"
    return [
        gold,
        *only_if(
            town.seize,
            "The law wins if a lawman, standing and on foot, spends a card to seize the sack: in "
            "reach, outdoors, and not on a ridden horse.",
        ),
        f"When all the gangs are {_fates(town)}, or {sundown}, the law wins if it has a man "
        f"{about}.",
        *only_if(
            0 < town.posse < town.bounds,
            "If the last lawman dies before the gold has moved, finish that bound and play "
            f"{town.posse} more. Then a posse wins for the law, unless sundown came first.",
        ),
    ]


def _fates(town: Town) -> str:
    arrested = only_if(allows(town, Action.ARREST), "arrested")
    return listed(
        ["dead", *arrested, *only_if(any(he.nerve for he in town.profiles), "broken")], "or"
    )
