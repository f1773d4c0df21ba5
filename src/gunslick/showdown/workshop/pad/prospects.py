"""What may happen on the table itself. The rules are asked, with all laid out in its favour."""

from dataclasses import replace

from gunslick.core.rule import clone
from gunslick.showdown.rules.ending import brings_a_posse
from gunslick.showdown.rules.geometry import point
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import allowed, seizable
from gunslick.showdown.rules.move import A_PATH, ROWS, Action, Move, add_waypoint
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Horse, Piece, State, Status, in_play
from gunslick.showdown.rules.town import Town

UNTAPPED = sorted(
    (action for action, row in ROWS.items() if row.pad == "hint"),
    key=lambda action: ROWS[action].takes != A_PATH,
)
HERE, A_STEP_AWAY = point(100, 0), point(101, 0)


def to_stage_on(state: State) -> State:
    """A copy, so that what is only tried out changes nobody."""
    return clone(state)


def at_arms_length(state: State, move: Move) -> State:
    """With the man whom the move names, if it names one, beside the man whose card it is."""
    if move.named == NONE:
        return state
    staged = to_stage_on(state)
    staged.men[move.named].at, staged.men[staged.active].at = A_STEP_AWAY, HERE
    return staged


def untapped(town: Town, state: State) -> list[str]:
    """What the man whose card it is could do, with the sack and a horse at hand."""
    staged = replace(to_stage_on(state), loot=[Piece(HERE)], horses=[Horse(HERE, NONE)])
    man = staged.men[staged.active]
    man.at, man.drawn = HERE, False

    def could(action: Action) -> bool:
        move = Move(action, named=0)
        add_waypoint(move, A_STEP_AWAY)
        return allowed(town, staged, move)

    return [action.name.lower() for action in UNTAPPED if could(action)]


def posse_could_come(town: Town, state: State) -> bool:
    """Whether the death of some man would still bring one, were he the last to live."""
    staged = to_stage_on(state)
    for man in staged.men:
        man.status = Status.DEAD
    living = (number for number, man in enumerate(state.men) if in_play(man))
    return any(brings_a_posse(town, staged, number) for number in living)


def why_it_cannot_win(town: Town, state: State, side: int) -> str:
    """By the sack, which takes a living man. Empty if the side can."""
    men = zip(town.profiles, state.men, strict=True)
    if not any(in_play(man) for profile, man in men if profile.side == side):
        return "none of its men is alive"
    if side >= town.gangs and seizable(town, replace(state, loot=[Piece(HERE)])) != Refusal.NONE:
        return "in this town the law cannot seize the sack"
    return ""
