"""What a scene or a campaign is chosen by: its story, sides, picture and playing time."""

from gunslick.core.game import Json
from gunslick.showdown.board import board, summary
from gunslick.showdown.campaign import reading as campaigns
from gunslick.showdown.campaign.document import Scene
from gunslick.showdown.rules.knowledge import SPECTATOR, known_to
from gunslick.showdown.rules.start import begin
from gunslick.showdown.rules.state import blank_state
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.length import minutes, rounded
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.view import view

BOOK = ("gunslick", "high-noon", "corral", "jailbreak", "bank-job", "stagecoach", "gunslick-club")


def of_the_book() -> Json:
    """In the book's order, and then the other towns."""
    names = sorted(reading.shipped_names(), key=lambda name: (*BOOK, name).index(name))
    return {
        "scenarios": {name: of_a_scene(reading.shipped(name)) for name in names},
        "campaigns": {n: of_a_campaign(campaigns.find(n)) for n in campaigns.shipped_names()},
    }


def of_a_scene(scenario: Scenario) -> Json:
    """The `board` and the opening `view` are for drawing it, which needs no survey."""
    town, state = scenario.town, blank_state(scenario.town)
    begin(town, state)
    return summary(scenario) | {
        "minutes": rounded(minutes(scenario)),
        "board": board(scenario),
        "view": view(scenario, known_to(town, state, SPECTATOR), SPECTATOR),
    }


def of_a_campaign(gathered: campaigns.Gathered) -> Json:
    """It is drawn as its first scene, and its length is that of the longest way through it."""
    campaign, ahead = gathered.campaign, dict[str, tuple[int, float]]()
    for scene in reversed(campaign.scenes):
        scenario = gathered.scenes[scene.id]
        onward = (campaign.after(scene, winner) for winner in (*scenario.cast.sides.ids, None))
        ways = (ahead[part.id] for part in onward if isinstance(part, Scene))
        scenes, length = max(ways, default=(0, 0))
        ahead[scene.id] = scenes + 1, length + minutes(scenario)
    scenes, length = ahead[campaign.scenes[0].id]
    sides = gathered.sides.items()
    return of_a_scene(gathered.first) | {
        "name": campaign.name,
        "story": campaign.story,
        "sides": [{"id": key, "name": side.name, "law": law} for key, (side, law) in sides],
        "minutes": rounded(length),
        "scenes": scenes,
    }
