"""What may happen on the table itself. The rules are asked, with all laid out in its favour."""

from dataclasses import replace

from gunslick.core.rule import clone
from gunslick.showdown.rules.ending import brings_a_posse
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import allowed, seizable
from gunslick.showdown.rules.move import A_PATH, A_PIECE, ROWS, Action, Move, add_waypoint
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Horse, Piece, State, Status, in_play
from gunslick.showdown.rules.town import Town
from gunslick.showdown.workshop.pad.shooting_range import A_STEP_AWAY, HERE

UNTAPPED = sorted(
    (action for action, row in ROWS.items() if row.pad == "hint"),
    key=lambda action: ROWS[action].takes != A_PATH,
)


def untapped(town: Town, state: State) -> list[Action]:
    """What the man whose card it is could do, with the loot and a horse at hand."""
    loot = [Piece(HERE, gone_with=piece.gone_with) for piece in state.loot]
    staged = replace(clone(state), loot=loot, horses=[Horse(HERE, NONE)])
    man = staged.men[staged.active]
    man.at, man.drawn = HERE, False

    def could(action: Action, named: int) -> bool:
        move = Move(action, named)
        add_waypoint(move, A_STEP_AWAY)
        return allowed(town, staged, move)

    names = {A_PIECE: range(town.pieces)}
    return [a for a in UNTAPPED if any(could(a, n) for n in names.get(ROWS[a].names, [0]))]


def posse_could_come(town: Town, state: State) -> bool:
    """Whether the death of some man would still bring one, were he the last to live."""
    staged = clone(state)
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
