"""A scenario made ready to play: its document, its cast, and the town that the rules read."""

from functools import lru_cache

from gunslick.core.checking import summary
from gunslick.core.errors import BadScenario
from gunslick.showdown.inches import to_point, to_tenths
from gunslick.showdown.pathfinding.roads import Roads
from gunslick.showdown.pathfinding.survey import survey
from gunslick.showdown.rules import town
from gunslick.showdown.rules.cards import derive_decks
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE, Ground
from gunslick.showdown.rules.town import Offence, Town
from gunslick.showdown.scenario import places, problems
from gunslick.showdown.scenario.cast import Cast
from gunslick.showdown.scenario.document import Document
from gunslick.showdown.scenario.draft import Draft

OFFENCES = {"drawn-gun": Offence.DRAWN_GUN, "prone": Offence.PRONE}


class Scenario:
    """It never changes, so matches and threads share it."""

    def __init__(self, document: Document) -> None:
        found, layout = problems.in_setting_up(Draft(document))
        if found or not layout:
            raise BadScenario(summary([problem.text for problem in found]))
        self.document = document
        self.cast = Cast(document)
        self.layout = layout
        self.town = _town(document, self.cast, layout.ground)
        self._roads: Roads | None = None

    @property
    def roads(self) -> Roads:
        """Built when first needed: replaying a record needs no routes."""
        # Python 3.11's cached_property would make every town wait for this one's survey.
        if self._roads is None:
            self._roads = survey(self.town.ground)
        return self._roads


def prepare(document: Document) -> Scenario:
    return _prepared(document.model_dump_json(warnings=False))


@lru_cache(maxsize=16)
def _prepared(text: str) -> Scenario:
    return Scenario(Document.model_validate_json(text))


def gunfire_of(document: Document) -> town.Gunfire:
    fire = document.gunfire
    within = to_tenths(fire.cover_within), to_tenths(fire.deafens_within)
    return town.Gunfire(fire.per_round, fire.prone, fire.cover, fire.per_wound, *within)


def weapon_of(document: Document, key: str) -> town.Weapon:
    return town.Weapon(document.weapons[key].accuracy, document.weapons[key].rounds)


def _town(document: Document, cast: Cast, ground: Ground) -> Town:
    rules, wounds = document.rules, document.wounds
    profiles = [
        town.Profile(
            side=side,
            weapon=weapon_of(document, man.weapon),
            start=to_point(man.at) if man.at else NOWHERE,
            horse=cast.riders.index(number) if man.mounted else NONE,
        )
        for number, (side, man) in enumerate(cast.roster)
    ]
    horses = [profiles[man].start for man in cast.riders]
    horses += (to_point(horse.at) for horse in document.horses)
    ordinances = [
        town.Ordinance(OFFENCES[law.forbids], cast.zones.find(law.zone) if law.zone else NONE)
        for law in document.ordinances
    ]
    roster = [(side, man.cards) for side, man in cast.roster]
    exit_zone = cast.zones.find(document.gold.exit)
    hideouts = places.hideouts(ground, to_point(document.gold.at))
    return Town(
        ground=ground,
        gangs=len(document.gangs),
        sides=len(document.sides),
        men=len(profiles),
        profiles=profiles,
        horses=len(horses),
        horse_starts=horses,
        decks=derive_decks(len(document.gangs), roster, rules.horse_cards),
        bounds=rules.bounds,
        walk=to_tenths(rules.walk),
        ride=to_tenths(rules.ride),
        drag=to_tenths(rules.drag),
        reach=to_tenths(rules.reach),
        seize=rules.seize,
        posse=rules.posse,
        gunfire=gunfire_of(document),
        wounds=town.Wounds(wounds.per_earlier_wound, len(wounds.cards_down), wounds.cards_down),
        ordinance_count=len(ordinances),
        ordinances=ordinances,
        gold=to_point(document.gold.at),
        exit=exit_zone,
        way_out=places.middle_of(ground, exit_zone),
        hideout_count=len(hideouts),
        hideouts=hideouts,
    )
