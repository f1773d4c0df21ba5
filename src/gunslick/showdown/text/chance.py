"""Chance's moves as text: `deck butters`, `card jim-blue`, `roll 37`, `wound 4`, `nerve 2`."""

from collections.abc import Sequence

from gunslick.core.errors import IllegalMove
from gunslick.core.events import Log
from gunslick.core.wording import quoted
from gunslick.showdown.rules import turns
from gunslick.showdown.rules.gunfire import HIGHEST_ROLL, WOUND_DIE
from gunslick.showdown.rules.nerve import NERVE_DIE
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.scenario.cast import Cast
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import read_number

# What is awaited in each phase, and how it is written.
AWAITED = {
    Phase.DECK: ("deck", "Chance must pick the deck that starts"),
    Phase.CARD: ("card", "A card must be drawn"),
    Phase.ROLL: ("roll", "The volley must be rolled for"),
    Phase.WOUND: ("wound", "The wound must be rolled for"),
    Phase.NERVE: ("nerve", "A man's nerve must be tested"),
}
VERBS = {verb for verb, _ in AWAITED.values()}
FACES = {Phase.ROLL: HIGHEST_ROLL, Phase.WOUND: WOUND_DIE, Phase.NERVE: NERVE_DIE}
ROLLS = {Phase.ROLL: turns.roll, Phase.WOUND: turns.roll_wound, Phase.NERVE: turns.roll_nerve}


def chances(cast: Cast, state: State) -> dict[str, float]:
    if state.phase == Phase.CARD:
        counts = dict(zip(cast.cards.ids, state.decks[state.deck].cards, strict=True))
    elif state.phase == Phase.DECK:
        counts = dict.fromkeys(cast.decks.ids, 1)
    else:
        counts = {str(face + 1): 1 for face in range(FACES[state.phase])}
    verb, total = AWAITED[state.phase][0], sum(counts.values())
    return {f"{verb} {outcome}": count / total for outcome, count in counts.items() if count}


def write_throw(cast: Cast, state: State, thrown: int) -> str:
    roll = {Phase.DECK: cast.decks, Phase.CARD: cast.cards}.get(state.phase)
    return f"{AWAITED[state.phase][0]} {roll.ids[thrown] if roll else thrown}"


def apply(scenario: Scenario, state: State, words: Sequence[str], log: Log) -> str:
    town, cast = scenario.town, scenario.cast
    verb, awaited = AWAITED[state.phase]
    outcome = " ".join(words[1:])
    if words[0] != verb or not outcome:
        raise IllegalMove(f"{awaited} first, as in {next(iter(chances(cast, state)))!r}")
    if state.phase == Phase.DECK:
        gang = cast.decks.find(outcome)
        turns.pick_deck(state, gang, log)
        return f"deck {cast.decks.ids[gang]}"
    if state.phase == Phase.CARD:
        card = cast.cards.find(outcome)
        if not state.decks[state.deck].cards[card]:
            raise IllegalMove(
                f"It is the turn of the {cast.decks.ids[state.deck]} deck, "
                f"which has no {cast.cards.ids[card]} card left"
            )
        turns.draw_card(town, state, card, log)
        return f"card {cast.cards.ids[card]}"
    number = read_number(outcome)
    if number is None or not 1 <= number <= FACES[state.phase]:
        raise IllegalMove(f"This roll is from 1 to {FACES[state.phase]}, not {quoted(outcome)}")
    ROLLS[state.phase](town, state, number, log)
    return f"{verb} {number}"
