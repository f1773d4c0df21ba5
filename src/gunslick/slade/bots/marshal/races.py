"""Whole races with a marshal in them. Game n has the spins that `playout.play_batch` gives it."""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.dice import draw, reseed, rest, share
from gunslick.core.rule import Capacity, clone, rule
from gunslick.slade.bots.choose import MARSHAL, choose
from gunslick.slade.bots.marshal.choice import Scratch, network_move, playout_move
from gunslick.slade.bots.marshal.network import Network
from gunslick.slade.bots.outcome import Outcome, count_money
from gunslick.slade.bots.playout import Batch
from gunslick.slade.rules.board import among
from gunslick.slade.rules.marbles import Which
from gunslick.slade.rules.state import SEATS, SIX, Phase, Rules, State
from gunslick.slade.rules.turns import make_move, opening_spin, settle, take_spin


@dataclass(slots=True)
class Players:
    bots: Annotated[list[int], Capacity(SEATS)]  # by colour
    playouts: Annotated[list[int], Capacity(SEATS)]  # a marshal's; 0 if he goes by the network
    scratch: Scratch


@rule
def play_races(
    network: Network,
    players: Players,
    rules: Rules,
    start: State,
    batch: Batch,
    outcomes: list[Outcome],
) -> None:
    """It fills in a blank outcome for each game."""
    for game in range(batch.games):
        state, outcome = clone(start), outcomes[game]
        reseed(batch.dice, batch.seed, batch.first + game * batch.stride)
        while state.phase == Phase.OPENING:
            opening_spin(state, 1 + share(draw(batch.dice), SIX), None)
            outcome.spins += 1
        outcome.first = state.turn
        while state.phase != Phase.OVER and outcome.spins < batch.cut_off:
            luck = draw(batch.dice)
            take_spin(rules, state, 1 + share(luck, SIX), None)
            outcome.spins += 1
            if state.phase == Phase.MOVE:
                marble = ask(network, players, rules, state, rest(luck, SIX))
                outcome.send_backs += make_move(rules, state, marble, None)
            count_money(rules, state, outcome)
            owing = state.owing
            settle(rules, state, None)
            for colour in range(SEATS):
                outcome.lost_turns += among(owing & ~state.owing, colour)
        outcome.winners = state.winners


@rule
def ask(network: Network, players: Players, rules: Rules, state: State, luck: int) -> Which:
    if players.bots[state.turn] != MARSHAL:
        return choose(rules, state, players.bots[state.turn], luck)
    playouts = players.playouts[state.turn]
    if playouts:
        return playout_move(players.scratch, rules, state, playouts, luck)
    return network_move(network, players.scratch, rules, state)
