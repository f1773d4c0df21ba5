"""The shooting: a volley in full, and a run of them in brief."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from math import dist

from gunslick.core.wording import listed
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.text.gazette.deeds import Volley
from gunslick.showdown.text.gazette.english import MOST_NAMED, number, paces, some, times
from gunslick.showdown.text.gazette.feats import loot_called
from gunslick.showdown.text.gazette.moments import LONG_ODDS
from gunslick.showdown.text.gazette.notebook import Notebook
from gunslick.showdown.text.gazette.pen import Pen, Words

A_LONG_WALK = 8  # inches
MOST_CLAUSES = 3
WEAR_THIN = {"aside.wounded", "aside.walk", "remark.tough", "remark.long_odds", "remark.dander"}


def in_full(pen: Pen, notes: Notebook, volley: Volley, opener: Words) -> None:
    earlier = notes.volleys[: notes.volleys.index(volley)]
    facts: dict[str, Words] = {
        "man": pen.man(volley.man),
        "target": pen.man(volley.target),
        "rounds": some(volley.rounds, "round"),
        "range": paces(dist(volley.origin, volley.at)),
        "where": pen.where(volley.at),
        "loot": loot_called(notes, volley.loot),
        "weapon": volley.blade,
    }
    aside = _aside(pen, volley, earlier)
    key = f"strike.{volley.result}" if volley.blade else f"{volley.result}.{_circumstance(volley)}"
    pen.say(key, opener, aside=aside, **facts)
    _remark(pen, notes, volley, earlier)


def _circumstance(volley: Volley) -> str:
    if volley.result == "miss":
        return "deafening" if volley.deafened else "plain"
    if volley.at_thief:
        return "thief"
    return "rider" if volley.mark.horse != NONE else "prone" if volley.mark.prone else "standing"


def _aside(pen: Pen, volley: Volley, earlier: list[Volley]) -> Words:
    """What the firer brought to it."""
    given = [old for old in earlier if (old.man, old.target) == (volley.man, volley.target)]
    taken = [old for old in earlier if (old.man, old.target) == (volley.target, volley.man)]
    grudge = any(old.result == "wound" for old in taken)
    all_missed = all(old.result == "miss" for old in given)
    cases = {
        "ambush": volley.ambush,
        "aimed": volley.aimed,
        "grudge_prone": grudge and volley.firer.prone,
        "grudge": grudge and all_missed,
        "practice": len(given) > 1 and all_missed and volley.result != "miss",
        "reply": bool(taken) and taken[-1] is earlier[-1] and not grudge,
        "wounded": volley.firer.prone and volley.firer.wounds,
        "walk": volley.walked >= A_LONG_WALK,
        "saddle": volley.firer.horse != NONE and volley.mark.horse == NONE,
    }
    key = _first_fresh(pen, "aside", cases)
    facts = {
        "house": pen.landmarks.hideout(volley.origin) or "town",
        "times": times(len(given)),
        "failures": some(len(given), "failure"),
        "walk": paces(volley.walked),
    }
    return pen.phrase(key, **facts) if key else ""


def _remark(pen: Pen, notes: Notebook, volley: Volley, earlier: list[Volley]) -> None:
    """What came of it."""
    side, killed = notes.side_of(volley.target), volley.result == "kill"
    kills = [old for old in (*earlier, volley) if old.result == "kill"]
    last = killed and set(notes.men(side)) <= {old.target for old in kills}
    tally = sum(old.man == volley.man for old in kills)
    cases = {
        "no_law": last and notes.is_lawman(volley.target),
        "no_gang": last and not notes.is_lawman(volley.target),
        "long_odds": volley.result != "miss" and not volley.blade and volley.percent <= LONG_ODDS,
        "dander": volley.at_the_law and not (killed or volley.blade),
        "tough": volley.mark.wounds > 1 and killed,
        "tally": killed and tally > 2,
        "short_odds": volley.result == "miss" and volley.percent > 50,
    }
    if key := _first_fresh(pen, "remark", cases):
        pen.say(
            key,
            man=pen.man(volley.man),
            target=pen.man(volley.target),
            side=pen.side(side),
            chances=some(volley.percent, "chance"),
            hits=some(volley.mark.wounds + 1, "hit"),
            tally=number(tally),
        )


def _first_fresh(pen: Pen, topic: str, cases: Mapping[str, object]) -> str | None:
    keys = (f"{topic}.{case}" for case, holds in cases.items() if holds)
    return next((key for key in keys if pen.fresh(key, once=key in WEAR_THIN)), None)


def misses(pen: Pen, volleys: list[Volley]) -> None:
    firers, targets = [v.man for v in volleys], [v.target for v in volleys]
    if not any(volley.rounds for volley in volleys):
        pen.say("blows.wide", men=pen.men(firers))
        return
    if len(set(targets)) == 1:
        case = "one_target"
    elif len({*firers, *targets}) == 2:
        case = "duel"
    else:
        case = {1: "one_firer", 2: "several", 3: "several"}.get(len(set(firers)), "general")
    rounds = some(sum(volley.rounds for volley in volleys), "round")
    pen.say(f"misses.{case}", men=pen.men(firers), targets=pen.men(targets), rounds=rounds)


def hits(pen: Pen, volleys: list[Volley], opener: Words) -> None:
    turns = [list(run) for _, run in groupby(volleys, lambda volley: volley.man)]
    dead = [volley.target for volley in volleys if volley.result == "kill"]
    hurt = [volley.target for volley in volleys if volley.target not in dead]
    by_hand = any(volley.blade for volley in volleys)
    if by_hand or len(turns) > MOST_CLAUSES or len(set(hurt)) > MOST_NAMED:
        case = "both" if dead and hurt else "dead" if dead else "hurt"
        pen.say(f"{'blows' if by_hand else 'melee'}.{case}", dead=pen.men(dead), hurt=pen.men(hurt))
        return
    clauses = [_clause(pen, turn) for turn in turns]
    facts = dict(zip(("first", "second", "third"), clauses, strict=False))
    pen.say(f"hits.{number(len(turns))}", opener, **facts)


def _clause(pen: Pen, volleys: list[Volley]) -> Words:
    """What one man did before anybody else hit anything."""
    dead = [volley.target for volley in volleys if volley.result == "kill"]
    hurt = Counter(volley.target for volley in volleys if volley.target not in dead)
    counts = max(hurt.values(), default=0) > 1

    def victims() -> str:
        return listed(pen.name(man) + (f" {times(n)}" if counts else "") for man, n in hurt.items())

    case = "both" if dead and hurt else "dead" if dead else "hurt"
    if case == "hurt" and all(volley.mark.prone for volley in volleys):
        case = "prone"
    return pen.phrase(
        f"clause.{case}", man=pen.man(volleys[0].man), hurt=victims, dead=pen.men(dead)
    )
