"""What men do for a scene's goals, what the sides came for, and how the points fell."""

from collections.abc import Iterable

from gunslick.core.wording import listed
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.town import GoalKind
from gunslick.showdown.text.gazette.deeds import Deed, Feat, Volley
from gunslick.showdown.text.gazette.english import in_a_sentence, some, some_of
from gunslick.showdown.text.gazette.notebook import Notebook
from gunslick.showdown.text.gazette.pen import Pen, Words
from gunslick.showdown.text.goals import task
from gunslick.showdown.text.landmarks import called
from gunslick.showdown.text.sentences import FEATS

MOST_OBJECTS = 2  # that are given for one side


def facts_of(pen: Pen, notes: Notebook, feats: list[Feat]) -> dict[str, Words]:
    return {
        "man": pen.men(feat.man for feat in feats),
        "side": pen.side(notes.side_of(feats[0].man)),
        "named": pen.men(feat.named for feat in feats),
        "loot": loot_called(notes, (feat.loot for feat in feats if feat.loot != NONE)),
        "zone": _zones_called(notes, (feat.zone for feat in feats if feat.zone != NONE)),
        "where": pen.where(feats[0].at),
    }


def tell(pen: Pen, notes: Notebook, feats: list[Feat], opener: Words) -> None:
    """One, or several of a kind."""
    topic = "feat" if len(feats) == 1 else "feats"
    pen.say(f"{topic}.{feats[0].what}", opener, **facts_of(pen, notes, feats))


def clause(pen: Pen, notes: Notebook, deed: Deed | None) -> Words:
    """The deed that ended the game, in a few words."""
    if isinstance(deed, Feat):
        return pen.phrase(f"decisive.{deed.what}", **facts_of(pen, notes, [deed]))
    if isinstance(deed, Volley):
        return pen.phrase("decisive.kill", man=pen.man(deed.man), target=pen.man(deed.target))
    return ""


def loot_called(notes: Notebook, pieces: Iterable[int]) -> str:
    names = notes.scenario.cast.loot.names
    return some_of((in_a_sentence(names[piece]) for piece in pieces), "other piece")


def _zones_called(notes: Notebook, zones: Iterable[int]) -> str:
    names = notes.scenario.cast.zones.names
    return some_of((in_a_sentence(called(names[zone])) for zone in zones), "other place")


def objects(pen: Pen, notes: Notebook, side: str) -> None:
    cast = notes.scenario.cast
    ours = [goal for goal in cast.goals if cast.sides.ids[goal.side] == side]
    ours.sort(key=lambda goal: (not goal.written.wins, -goal.written.points))
    tasks = [*dict.fromkeys(task(cast, goal) for goal in ours)]
    told = [f"to {in_a_sentence(text[0].lower() + text[1:])}" for text in tasks[:MOST_OBJECTS]]
    if told:
        case = "some" if len(tasks) > MOST_OBJECTS else "all"
        pen.say(f"objects.{case}", tasks=", and ".join(told))


def count(pen: Pen, notes: Notebook) -> None:
    sides, ledger = notes.scenario.cast.sides.ids, notes.ledger
    if ledger.unopposed != NONE:
        pen.say("count.unopposed", side=pen.side(sides[ledger.unopposed]))
    for side in sorted(range(len(sides)), key=lambda side: -notes.state.points[side]):
        if points := notes.state.points[side]:
            kinds = (kind for kind in GoalKind if (side, kind) in ledger.scores)
            earned = "; for ".join(_earned(pen, notes, side, kind) for kind in kinds)
            facts = {"side": pen.side(sides[side]), "points": some(points, "point")}
            pen.say("count.side", earned=earned, **facts)
    idle = [pen.side(key) for key, points in notes.points.items() if not points]
    if idle and notes.state.ending:
        pen.say("count.nothing", sides=listed(idle))


def _earned(pen: Pen, notes: Notebook, side: int, kind: GoalKind) -> str:
    goals = notes.scenario.town.goals
    scores = [(goals[number], subject) for number, subject in notes.ledger.scores[side, kind]]
    zones = [goal.zone for goal, subject in scores if subject == NONE]
    loot = [subject for goal, subject in scores if goal.loot]
    men = [pen.full_name(subject) for goal, subject in scores if goal.men]
    lists = [_zones_called(notes, zones), loot_called(notes, loot), some_of(men, "other")]
    return FEATS[kind].format(", and ".join(filter(None, lists)))
