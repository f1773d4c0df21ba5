"""A campaign in progress: the scenes behind it, and what comes of the one at hand."""

from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel

from gunslick.core.errors import BadScenario
from gunslick.core.game import Json
from gunslick.showdown.board import summary
from gunslick.showdown.campaign.carrying import carried_over, spent_sides
from gunslick.showdown.campaign.document import Campaign, Ending, Scene
from gunslick.showdown.campaign.fates import Fates, fates_after, muster
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.prepared import Scenario

CUT_SHORT = "The tale is cut short"


class Chapter(BaseModel):
    """A scene that has been played. All but `table` is by name, as it will be shown."""

    name: str
    table: str
    winner: str | None
    dead: list[str]
    arrested: list[str]


class Tale(BaseModel):
    """It is stored with each table of a campaign."""

    campaign: Campaign  # with its scenes whole
    scene: str
    chapters: list[Chapter] = []

    @classmethod
    def begun(cls, campaign: Campaign) -> Self:
        return cls(campaign=campaign, scene=campaign.scenes[0].id)


@dataclass(frozen=True)
class Sequel:
    """The next table. After an ending, that is the first scene of the campaign again."""

    tale: Tale
    scenario: Json
    chapters: list[Chapter]  # up to the scene that has just been played
    coming: Json | None = None  # the next scene's name, story, sides and men
    ending: Ending | None = None


def sequel_to(tale: Tale, played: Scenario, view: Json, table: str) -> Sequel:
    """From the last view of the tale's scene. One that was broken off counts as drawn."""
    campaign, fates = tale.campaign, fates_after(played, view)
    chapters = [*tale.chapters, _chapter(played, view, table)]
    scene = next(scene for scene in campaign.scenes if scene.id == tale.scene)
    coming = campaign.after(scene, next(iter(view["winners"]), None))
    if isinstance(coming, Scene):
        written = reading.from_mapping(coming.scenario)
        try:
            draft = carried_over(written, coming.scenario, fates)
            reading.from_mapping(draft)
        except BadScenario as error:
            coming = _cut_short(campaign, written, fates, str(error))
        else:
            onward = Tale(campaign=campaign, scene=coming.id, chapters=chapters)
            announced = summary(written) | {"men": muster(written, fates)}
            return Sequel(onward, draft, chapters, announced)
    return Sequel(Tale.begun(campaign), campaign.scenes[0].scenario, chapters, ending=coming)


def _chapter(played: Scenario, view: Json, table: str) -> Chapter:
    def who_is(out: str) -> list[str]:
        return [man.name for _, man in played.cast.roster if view["men"][man.key]["out"] == out]

    winners = (side.name for side in played.document.sides if side.key in view["winners"])
    return Chapter(
        name=played.document.name,
        table=table,
        winner=next(winners, None),
        dead=who_is("dead"),
        arrested=who_is("arrested"),
    )


def _cut_short(campaign: Campaign, unplayed: Scenario, fates: Fates, cause: str) -> Ending:
    """The author's ending for it, unless it fits more sides than one."""
    spent = [side.key for side in spent_sides(unplayed, fates)]
    fitting = [ending for ending in campaign.endings if ending.without in spent]
    if len(fitting) == 1:
        return fitting[0]
    words = f"{unplayed.document.name} is never fought. {cause}."
    return Ending.model_construct(name=CUT_SHORT, epilogue=words)
