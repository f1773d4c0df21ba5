"""The aids, asked for as a table asks: about a scene, with what one side knows."""

from gunslick.showdown.adapters.aids.journey import journey
from gunslick.showdown.adapters.aids.prompt import Prompt
from gunslick.showdown.inches import to_point
from gunslick.showdown.rules.knowledge import known_to
from tests.showdown.scene import SIDES


def knowledge(scene, seat):
    timeline = scene.match._timeline
    game = timeline.game
    return game.scenario, known_to(game.town, timeline.state, game.side_of(seat))


def prompt(scene):
    return Prompt(*knowledge(scene, scene.match.to_act)).as_json()


def way(scene, man, goal, *, drag=False, up_to=False):
    scenario, known = knowledge(scene, SIDES[man[0]])
    number = scenario.cast.men.find(man)
    return journey(scenario, known, number, to_point(goal), drag=drag, up_to=up_to)
