"""Whether a shot is worth a deputy's card, and how many rounds he gives it."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.arms import best_weapon, is_riding_by, switch_to
from gunslick.showdown.bots.tactics import attempt, take_aim
from gunslick.showdown.rules.geometry import within
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import State, held, sack
from gunslick.showdown.rules.targets import most_rounds, target_refusal
from gunslick.showdown.rules.town import Town, is_gun

# How badly a man needs shooting. Times the odds of hitting him, it picks the target.
HARMLESS, RIVAL, HOSTILE, IN_THE_WAY, AT_THE_SACK, GETTING_AWAY = 0, 10, 30, 60, 100, 300
WORTH_A_SHOT = 12  # per cent
LAST_CHANCE = 4  # Horse Cards between the gold and the exit


@rule
def best_odds(town: Town, known: State, target: int) -> int:
    """With all that he has loaded, or could load; 0 if the shot is not worth taking."""
    man = known.active
    if town.profiles[man].weapon_count > 1:
        return odds_with_a_choice(town, known, target)
    weapon = held(town, known, man)
    if not weapon.volley or target_refusal(town, known, man, target) != Refusal.NONE:
        return 0
    rounds = min(weapon.volley, known.men[man].rounds or weapon.volley)
    odds = percent(town, known, man, target, rounds)
    return odds if odds >= WORTH_A_SHOT else 0


@rule
def odds_with_a_choice(town: Town, known: State, target: int) -> int:
    reason = target_refusal(town, known, known.active, target)
    if reason != Refusal.NONE and reason != Refusal.OUT_OF_RANGE:
        return 0
    odds = best_weapon(town, known, known.active, target)[1]
    return odds if odds >= WORTH_A_SHOT else 0


@rule
def volley(town: Town, known: State, target: int, menace: int) -> int:
    """A round adds little and a reload costs a card, so a load should last several shots.

    He empties the gun when there may be no other shot.
    """
    loaded, chambers = known.men[known.active].rounds, held(town, known, known.active).chambers
    last_chance = menace == GETTING_AWAY and within(
        sack(known).at, town.way_out, LAST_CHANCE * town.ride
    )
    rounds = max(1, chambers // (2 if menace >= AT_THE_SACK else 3))
    return loaded if last_chance else rounds_to_fire(town, known, target, rounds)


@rule
def rounds_to_fire(town: Town, known: State, target: int, usual: int) -> int:
    """All that are loaded, if they are most of his chance or too few for two usual volleys."""
    loaded = known.men[known.active].rounds
    long_shot = percent(town, known, known.active, target, 0) < town.gunfire.per_round * loaded
    return loaded if long_shot or loaded < 2 * usual else usual


@rule
def shoot(town: Town, known: State, move: Move, target: int, menace: int) -> bool:
    man = known.active
    if town.profiles[man].weapon_count > 1 and switch_to(
        town, known, move, best_weapon(town, known, man, target)[0]
    ):
        return True
    waylay = town.gunfire.aim > 0 and not known.men[man].aim and is_riding_by(town, known, target)
    if waylay and take_aim(town, known, move, target):
        return True
    return work_the_gun(town, known, move, target, volley(town, known, target, menace))


@rule
def work_the_gun(town: Town, known: State, move: Move, target: int, rounds: int) -> bool:
    """Load, draw or fire, whichever comes next."""
    man = known.men[known.active]
    if man.rounds == 0 and is_gun(held(town, known, known.active)):
        return attempt(town, known, move, Action.RELOAD, NONE)
    if not man.drawn:
        return attempt(town, known, move, Action.DRAW, NONE)
    declare(move, Action.FIRE, target)
    move.rounds = min(max(1, rounds), most_rounds(town, known, known.active))
    return allowed(town, known, move)
