"""What a move would cost a man with the law, and what threatens him."""

from gunslick.core.events import Event as Noted
from gunslick.core.rule import clone
from gunslick.core.wording import listed, opening, within
from gunslick.showdown.bots.tactics import has_the_sack
from gunslick.showdown.rules import turns
from gunslick.showdown.rules.ending import brings_a_posse
from gunslick.showdown.rules.events import Crime, Event
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.law import law_lives, offences
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Phase, State, Status, held, is_able, is_present
from gunslick.showdown.rules.targets import target_refusal
from gunslick.showdown.rules.town import Town, are_rivals, has_gold, is_lawman
from gunslick.showdown.scenario.prepared import Scenario

WANTED = {
    Crime.DEFIANCE: "He has been warned: this makes him wanted.",
    Crime.GUNFIRE: "The law will know of the shot: this makes him wanted.",
    Crime.ASSAULT: "The law will see it: this makes him wanted.",
    Crime.THEFT: "The law will see him with the gold: this makes him wanted.",
}


def caution(scenario: Scenario, known: State, man: int, move: Move) -> str | None:
    """Found by trying the move, so that no rule is said twice. The move must be allowed."""
    town, after = scenario.town, clone(known)
    for other in after.men:
        if other.hidden and other.at == NOWHERE and other is not after.men[man]:
            other.hidden, other.status = False, Status.LEFT  # for all we know, he is not about
    log: list[Noted] = []
    turns.play(town, after, move, log)
    if after.phase == Phase.ROLL and move.action != Action.RIDE:  # hit or miss, his card ends
        turns.end_card(town, after, log)
    his = {Event(kind): detail for kind, who, detail, *_ in log if who == man}
    notes = ["This gives his hiding place away."] if Event.REVEALED in his else []
    fresh = offences(town, after, man) & ~offences(town, known, man)
    if Event.WANTED in his:
        notes.append(WANTED[Crime(his[Event.WANTED])])
    elif fresh and law_lives(town, known) and not known.men[man].wanted:
        names = (law.name for n, law in enumerate(scenario.document.ordinances) if fresh >> n & 1)
        seen = "and the law will see it" if Event.WARNED in his else "if the law sees it"
        notes.append(f"This breaks {listed(names)}, {seen}.")
    elif Event.WARNED in his:
        notes.append("The law will see him there, and warn him.")
    if move.action == Action.FIRE and brings_a_posse(town, known, move.named):
        notes.append("Killing him before the gold has been moved brings a posse.")
    return " ".join(notes) or None


def threats(scenario: Scenario, known: State, man: int) -> list[str]:
    """What should make him stop and think. A standing order ends when a new line appears."""
    town, me = scenario.town, known.men[man]
    if me.at == NOWHERE or not is_present(me):
        return []
    found = [
        *(["He has been warned"] if me.warned else []),
        *(["He is wanted"] if me.wanted else []),
        *(f"He has taken wound number {wound + 1}" for wound in range(me.wounds)),
    ]
    for other, rival in enumerate(known.men):
        if not are_rivals(town, man, other) or rival.hidden or not is_able(rival):
            continue
        name = within(scenario.cast.men.names[other])
        if has_gold(town) and has_the_sack(town, known, other):
            found.append(f"{opening(name)} has the sack")
        if rival.drawn and _could_hit(town, known, other, man):
            found.append(f"{opening(name)} has a gun on him")
        if (me.hidden or is_lawman(town, man)) and _could_hit(town, known, man, other):
            found.append(f"He has {name} in his sights")
    return found


def _could_hit(town: Town, known: State, man: int, target: int) -> bool:
    lawful = target_refusal(town, known, man, target) == Refusal.NONE
    return lawful and percent(town, known, man, target, held(town, known, man).volley) > 0
