"""A whole showdown between bots. It runs as it is, or through `gunslick.jit.compiler`."""

from dataclasses import dataclass

from gunslick.core.dice import Dice, below
from gunslick.core.events import Log
from gunslick.core.rule import rule
from gunslick.showdown.bots.choose import choose
from gunslick.showdown.pathfinding.roads import Roads
from gunslick.showdown.pathfinding.scout import Scout, new_scout
from gunslick.showdown.rules.cards import nth_card
from gunslick.showdown.rules.gunfire import HIGHEST_ROLL, WOUND_DIE
from gunslick.showdown.rules.knowledge import learn
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.nerve import NERVE_DIE
from gunslick.showdown.rules.state import Phase, State, blank_state, side_is_asked
from gunslick.showdown.rules.town import Town
from gunslick.showdown.rules.turns import draw_card, pick_deck, play, roll, roll_nerve, roll_wound


@dataclass(slots=True)
class Scratch:
    """What the bots work in, since rules allocate nothing. Each thread needs its own."""

    scout: Scout
    known: State
    move: Move


def new_scratch(town: Town, roads: Roads) -> Scratch:
    return Scratch(new_scout(roads), blank_state(town), Move())


@rule
def play_out(
    town: Town, state: State, bots: tuple[int, ...], scratch: Scratch, dice: Dice, log: Log
) -> int:
    """Play to the end, with a bot's number for each side. Returns the number of moves."""
    moves = 0
    while state.phase != Phase.OVER:
        play_one(town, state, bots, scratch, dice, log)
        moves += 1
    return moves


@rule
def play_one(
    town: Town, state: State, bots: tuple[int, ...], scratch: Scratch, dice: Dice, log: Log
) -> None:
    """One move, a side's or chance's."""
    if side_is_asked(state):
        learn(town, state, state.side, scratch.known)
        choose(town, scratch.scout, scratch.known, bots[state.side], dice, scratch.move)
        play(town, state, scratch.move, log)
    else:
        let_chance_move(town, state, dice, log)


@rule
def let_chance_move(town: Town, state: State, dice: Dice, log: Log) -> None:
    thrown = throw(town, state, dice)
    if state.phase == Phase.CARD:
        draw_card(town, state, thrown, log)
    elif state.phase == Phase.ROLL:
        roll(town, state, thrown, log)
    elif state.phase == Phase.WOUND:
        roll_wound(town, state, thrown, log)
    elif state.phase == Phase.NERVE:
        roll_nerve(town, state, thrown, log)
    elif state.phase == Phase.DECK:
        pick_deck(state, thrown, log)
    else:
        raise NotImplementedError("Chance has no move in this phase")


@rule
def throw(town: Town, state: State, dice: Dice) -> int:
    """What chance brings: a card, a number rolled, or the gang whose deck starts."""
    if state.phase == Phase.CARD:
        deck = state.decks[state.deck]
        return nth_card(deck, below(dice, deck.size))
    if state.phase == Phase.DECK:
        return below(dice, town.gangs)
    if state.phase == Phase.NERVE:
        return 1 + below(dice, NERVE_DIE)
    return 1 + below(dice, HIGHEST_ROLL if state.phase == Phase.ROLL else WOUND_DIE)
