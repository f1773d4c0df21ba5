"""No action, refusal or ending lacks a part. docs/recipes.md says where each part goes."""

from copy import copy
from dataclasses import replace

import pytest

from gunslick.showdown.adapters.lab import ShowdownLabAdapter
from gunslick.showdown.bots.choices import offers
from gunslick.showdown.rules.actions import take_effect
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import refusal
from gunslick.showdown.rules.move import A_PIECE, NOBODY, NOTHING, ROWS, Action, Move
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Ending, Phase
from gunslick.showdown.text.endings import ENDINGS, ending_name
from gunslick.showdown.text.gazette.pen import phrase_book
from gunslick.showdown.text.refusals import explain
from tests.showdown.scene import BARN, Scene, horse

EVERY_ACTION = -1  # as a mask


def each(kind):
    members = [member for member in kind if member.name != "NONE"]
    return pytest.mark.parametrize("member", members, ids=[member.name for member in members])


def position(phase=Phase.ACT):
    """Ned stands by a horse, so nothing that the rows say can refuse him. Sam is man 1."""
    scene = Scene(
        sam=(5, 6), horses=[horse(5, 5), horse(6, 5, "Nag")], buildings=[BARN], gold=(5, 5)
    )
    timeline = scene.deal("ned").match._timeline
    timeline.state.phase = phase
    scenario = copy(timeline.game.scenario)
    scenario.town = replace(scenario.town, actions=EVERY_ACTION, weapon_count=2)
    return scenario, timeline.state


def works(rule, *arguments):
    try:
        rule(*arguments)
    except NotImplementedError:
        return False
    return True


def parts_of(action):
    """Each part, and whether it is there."""
    yield "row in rules/move.py", action in ROWS
    row = ROWS.get(action)
    move, log = Move(action, {NOBODY: NONE, A_PIECE: 0}.get(row and row.names, 1)), []
    if row:
        yield "label in its row", row.label or row.takes != NOTHING
        yield "printed line in its row", row.printed != ""
        for phase in row.phases:
            scenario, state = position(phase)
            yield "legality in rules/legality.py", works(refusal, scenario.town, state, move)
            offered = {each for each, _, _ in offers(scenario.town, phase, 1)}
            yield "place among the offers of bots/choices.py", action in offered
    if action != Action.DONE:  # which only passes the turn
        scenario, state = position()
        state.horses[1].rider, state.men[0].load = 0, 0 if action == Action.DROP else NONE
        yield "effect in rules/actions.py", works(take_effect, scenario.town, state, move, log)
        yield "event noted by its effect", log


@each(Action)
def test_an_action_has_every_part(member):
    missing = [part for part, there in parts_of(member) if not there]
    assert not missing, f"Action.{member.name} has no {', and no '.join(missing)}"


@each(Refusal)
def test_a_refusal_has_a_sentence(member):
    odd = {Refusal.TOO_FAR: Move(Action.MOVE), Refusal.NOT_IN_THIS_SCENE: Move(Action.LEAVE)}
    move = odd.get(member, Move(Action.FIRE, 1, 1))
    try:
        assert explain(*position(), move, member)
    except KeyError:
        pytest.fail(f"Refusal.{member.name} has no sentence in text/refusals.py")


@each(Ending)
def test_an_ending_has_its_words_everywhere(member):
    name = ending_name(member)
    parts = {"row in text/endings.py": member in ENDINGS} | {
        f"{topic} in text/gazette/phrases/": f"{edition}{topic}.{name}" in phrase_book()
        for words in [ENDINGS.get(member, ENDINGS[Ending.GOLD])]
        for edition, ends_so in (("", words.for_gold), ("goals-", words.for_goals))
        if ends_so
        for topic in ("headline", "subhead", "lead", "last_word")
    }
    missing = [part for part, there in parts.items() if not there]
    assert not missing, f"Ending.{member.name} has no {', and no '.join(missing)}"
    assert list(ShowdownLabAdapter.endings)[member] == name, "Number the endings without a gap"
