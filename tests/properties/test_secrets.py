"""Moving a hidden man changes nothing that another seat receives."""

import json
import random

import gunslick
from gunslick.core.rule import clone
from gunslick.showdown.adapters.aids.journey import journey
from gunslick.showdown.adapters.aids.prompt import Prompt
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.knowledge import known_to, learn
from tests.properties.games import SHOWDOWN, SLADE, over, positions, start, state_of

MOST_MOVES = 120


def aids(match, seat, rng):
    """A seat's prompt, and a route for one of its men to one of the hiding places."""
    game = match._timeline.game
    known = known_to(game.town, state_of(match), game.side_of(seat))
    prompt = Prompt(game.scenario, known)
    man, goal = rng.choice(prompt.ours), rng.choice(game.town.hideouts)
    return prompt.as_json(), journey(game.scenario, known, man, goal, drag=False, up_to=False)


def answer(match, move):
    try:
        match.copy().play(move)
    except gunslick.IllegalMove as refusal:
        return str(refusal)
    return "allowed"


def received(match, seat, hider, seed):
    latest = len(match._timeline.moves)
    got = [match.to_act, match.chances(), match.view(seat), match._timeline.told(seat, latest)]
    if seat and seat == match.to_act:
        got += match.legal(), [match.suggest(bot, seed) for bot in ("random", "deputy")]
        got += [answer(match, move) for move in (f"fire {hider} 1", f"yell {hider}")]
        got += aids(match, seat, random.Random(seed)) if seed % 4 == 0 else []
    return json.dumps(got)


def keeps_the_secret(match, hider, move):
    trial = match.copy()
    trial.play(move)
    return trial.view()["men"][hider]["hidden"]


def next_moves(twins, hider, rng):
    """One for each twin. They differ only on the hider's own card, and none reveals him."""
    if twins[0].view()["active"] == hider:
        return [
            rng.choice([move for move in twin.legal() if keeps_the_secret(twin, hider, move)])
            for twin in twins
        ]
    if twins[0].to_act == "chance":
        return [twins[0].copy().roll(rng)] * 2
    move = twins[0].suggest(rng.choice(["random", "deputy"]), rng.getrandbits(32))
    return [move if all(keeps_the_secret(twin, hider, move) for twin in twins) else "wait"] * 2


@over(SHOWDOWN)
def test_where_he_hides_and_what_he_does_there_changes_nothing_for_the_others(case):
    rng, twins = random.Random(str(case)), (start(case), start(case))
    hider, man = next(pair for pair in twins[0].view()["men"].items() if pair[1]["hidden"])
    others = [seat for seat in (None, *twins[0].seats) if seat != man["side"]]
    spots = [move for move in twins[0].legal() if move.startswith(f"hide {hider}")]
    # The list takes the houses by turns, so neighbours in it are in different houses.
    for twin, spot in zip(twins, spots[case[1] :], strict=False):
        twin.play(spot)
    assert len({twin.log(man["side"])[-1] for twin in twins}) == 2

    for seed in range(MOST_MOVES):
        for seat in others:
            first, second = (received(twin, seat, hider, seed) for twin in twins)
            assert first == second
        if not twins[0].to_act:
            break
        for twin, move in zip(twins, next_moves(twins, hider, rng), strict=True):
            twin.play(move)


@over(SLADE[:3])
def test_a_race_has_no_secrets(case):
    for match, _ in positions(case, every=50):
        for seat in match.seats:
            assert (match.view(seat), match.log(seat)) == (match.view(), match.log())


@over(SHOWDOWN)
def test_a_side_knows_all_but_its_rivals_hidden_men(case):
    """Playouts fill one state for side after side, so nothing may be left over in it."""
    town, known = start(case)._timeline.game.town, clone(state_of(start(case)))
    for match, _ in positions(case, every=10):
        state = clone(state_of(match))
        for man in state.men:  # he seldom does both by himself
            man.prone, man.drawn = man.prone or man.hidden, man.drawn or man.hidden
        for side in range(town.sides):
            expected = clone(state)
            for man, profile in zip(expected.men, town.profiles, strict=True):
                if man.hidden and profile.side != side:
                    man.at, man.house, man.prone, man.drawn = NOWHERE, NONE, False, False
            learn(town, state, side, known)
            assert known == expected
