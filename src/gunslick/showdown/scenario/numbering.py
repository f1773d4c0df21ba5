"""From a sound document to the town that the rules read: numbers for names, tenths for inches."""

from collections.abc import Iterable

from gunslick.showdown.inches import to_point, to_tenths
from gunslick.showdown.rules import town
from gunslick.showdown.rules.cards import derive_decks
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE, Ground
from gunslick.showdown.rules.town import GoalKind, Offence, Town
from gunslick.showdown.scenario import places
from gunslick.showdown.scenario.cast import Cast
from gunslick.showdown.scenario.document import Document
from gunslick.showdown.scenario.features import actions_of
from gunslick.showdown.scenario.goals import SidesGoal

OFFENCES = {"drawn-gun": Offence.DRAWN_GUN, "prone": Offence.PRONE}


def town_of(document: Document, cast: Cast, ground: Ground) -> Town:
    rules, wounds, gold = document.rules, document.wounds, document.gold
    profiles = [_profile(document, cast, ground, man) for man in range(len(cast.roster))]
    steeds = _steeds(document, cast, profiles)
    loot = _loot(cast, steeds)
    goals = [_goal(cast, ground, goal) for goal in cast.goals]
    ordinances = [
        town.Ordinance(OFFENCES[law.forbids], _zone(cast, law.zone)) for law in document.ordinances
    ]
    gangs, roster = len(document.gangs), [(side, man.cards) for side, man in cast.roster]
    prizes = [piece.start for piece in loot if piece.horse == NONE]
    prizes += [man.start for man in profiles if man.captive and man.start != NOWHERE]
    hideouts = places.hideouts(ground, prizes)
    return Town(
        ground=ground,
        gangs=gangs,
        sides=len(document.sides),
        men=len(profiles),
        profiles=profiles,
        horses=len(steeds),
        steeds=steeds,
        weapon_count=len(document.weapons),
        pieces=len(loot),
        loot=loot,
        handled=[
            *[_mask(range(len(loot)))] * gangs,
            _in_the_laws_care(gangs, goals, loot, profiles),
        ],
        goal_count=len(goals),
        goals=goals,
        actions=actions_of(document),
        brush=any(zone.conceals and not zone.indoor for zone in ground.zones),
        decks=derive_decks(gangs, roster, rules.horse_cards),
        bounds=rules.bounds,
        walk=to_tenths(rules.walk),
        ride=to_tenths(rules.ride),
        drag=to_tenths(rules.drag),
        reach=to_tenths(rules.reach),
        seize=rules.seize and gold is not None,
        posse=rules.posse if gold else 0,
        gunfire=gunfire_of(document),
        wounds=town.Wounds(wounds.per_earlier_wound, len(wounds.cards_down), wounds.cards_down),
        ordinance_count=len(ordinances),
        ordinances=ordinances,
        gold=loot[0].start if gold else NOWHERE,
        exit=goals[0].zone if gold else NONE,
        way_out=goals[0].spot if gold else NOWHERE,
        hideout_count=len(hideouts),
        hideouts=hideouts,
    )


def gunfire_of(document: Document) -> town.Gunfire:
    fire, aim = document.gunfire, document.rules.aim
    within = to_tenths(fire.cover_within), to_tenths(fire.deafens_within)
    return town.Gunfire(fire.per_round, fire.prone, fire.cover, fire.per_wound, *within, aim)


def weapon_of(document: Document, key: str) -> town.Weapon:
    weapon = document.weapons[key]
    most = weapon.rounds or 1
    return town.Weapon(
        accuracy=weapon.accuracy,
        chambers=weapon.rounds or 0,
        volley=min(weapon.volley or most, most),
        per_inch=to_tenths(weapon.per_inch),
        range=NONE if weapon.range is None else to_tenths(weapon.range),
        wound=weapon.wound,
        number=list(document.weapons).index(key),
    )


def _profile(document: Document, cast: Cast, ground: Ground, number: int) -> town.Profile:
    side, man = cast.roster[number]
    lawman, zone = side == len(document.gangs), _zone(cast, man.zone)
    weapons = [weapon_of(document, key) for key in man.arms] or [town.Weapon(0, 0)]
    horse, spot = cast.riders.index(number) if man.mounted is True else NONE, man.spot
    if man.horse:
        horse = cast.horses.ids.index(man.horse)
        spot = None if man.zone else document.horses[horse - len(cast.riders)].at
    return town.Profile(
        side=side,
        weapon_count=len(man.arms),
        weapons=weapons,
        skill=man.skill,
        nerve=man.nerve or 0,
        start=_point(spot),
        hides=man.hides,
        zone=zone,
        spots=[] if zone == NONE else places.spots_in(ground, zone, mounted=horse != NONE),
        horse=horse,
        arrives=man.arrives,
        captive=man.captive,
        rounds=weapons[0].chambers if man.rounds is None else man.rounds,
        wounds=man.wounds,
        prone=man.prone,
        drawn=bool(man.arms) and (man.drawn or lawman),
        wanted=man.wanted and not lawman,
    )


def _steeds(document: Document, cast: Cast, profiles: list[town.Profile]) -> list[town.Steed]:
    usual, ridden = document.rules.ride, {profile.horse for profile in profiles}
    steeds = [town.Steed(NOWHERE, to_tenths(usual), False) for _ in cast.riders]
    for number, horse in enumerate(document.horses, len(steeds)):
        start = NOWHERE if number in ridden else to_point(horse.at)
        steeds.append(town.Steed(start, to_tenths(horse.pace or usual), horse.cover))
    return steeds


def _loot(cast: Cast, steeds: list[town.Steed]) -> list[town.Loot]:
    horses = [cast.horses.ids.index(piece.on) if piece.on else NONE for piece in cast.pieces]
    return [
        town.Loot(_point(p.at) if horse == NONE else steeds[horse].start, horse, p.value, p.heavy)
        for p, horse in zip(cast.pieces, horses, strict=True)
    ]


def _goal(cast: Cast, ground: Ground, goal: SidesGoal) -> town.Goal:
    written, zone = goal.written, _zone(cast, goal.written.zone)
    kind, loot, men = GoalKind[written.kind.upper()], _mask(goal.loot), _mask(goal.men)
    spot = NOWHERE if zone == NONE else places.middle_of(ground, zone)
    return town.Goal(goal.side, kind, written.points, written.wins, zone, loot, men, spot)


def _in_the_laws_care(
    law: int, goals: list[town.Goal], loot: list[town.Loot], profiles: list[town.Profile]
) -> int:
    """What it is to bring somewhere, and what it rides in with."""
    horses = {profile.horse for profile in profiles if profile.side == law} - {NONE}
    pieces = _mask(number for number, piece in enumerate(loot) if piece.horse in horses)
    for goal in goals:
        pieces |= goal.loot if goal.side == law and goal.kind == GoalKind.BRING else 0
    return pieces


def _zone(cast: Cast, key: str | None) -> int:
    return cast.zones.ids.index(key) if key else NONE


def _point(spot: list[float] | None) -> Point:
    return to_point(spot) if spot else NOWHERE


def _mask(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)
