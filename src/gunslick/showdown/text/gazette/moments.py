"""The editor's choice: which deeds are told in full, and numbered on the map."""

from gunslick.showdown.rules.state import Ending
from gunslick.showdown.text.gazette.deeds import Deed, Emergence, Feat, Haul, Seizure, Volley
from gunslick.showdown.text.gazette.notebook import Notebook

MOST_MOMENTS = 9
LONG_ODDS = 15  # per cent
LOADS = ("sling", "drag_and_sling")
ESSENTIAL = 100
FILLER = 3  # a deed that weighs less is told in full only on a slow day
SLOW_DAY = 6  # moments
WEIGHT_OF_A_FEAT = {
    "free": 12,
    "bring": 8,
    "arrest": 7,
    "leave": 5,
    "broken": 5,
    "take": 3,
    "lift": 3,
}
PUTS_AN_END = ("bring", "leave", "arrest", "broken")
SPACING = 8  # what a deed gains by being a whole day from any other that is chosen


def key_moments(notes: Notebook) -> set[Deed]:
    """If no deed decided the game, one number is kept for where the sack was left."""
    decider = deciding_deed(notes)
    weights = {deed: weight for deed, weight in _weights(notes).items() if weight}
    chosen = {decider} if decider else set()

    def worth(deed: Deed) -> float:
        apart = min((abs(deed.day - other.day) for other in chosen), default=0)
        return weights[deed] + SPACING * apart

    while len(chosen) < MOST_MOMENTS - (notes.for_gold and decider is None):
        least = 0 if len(chosen) < SLOW_DAY else FILLER
        left = [deed for deed, weight in weights.items() if weight >= least and deed not in chosen]
        if not left:
            break
        chosen.add(max(left, key=worth))
    return chosen


def deciding_deed(notes: Notebook) -> Deed | None:
    ending, latest = notes.state.ending, reversed(notes.deeds)
    if ending in (Ending.WIPED_OUT, Ending.GOAL, Ending.UNOPPOSED, Ending.SETTLED):
        return next(filter(_may_end_it, latest), None)
    kind = {Ending.GOLD: Haul, Ending.SEIZED: Seizure}.get(ending)
    return next((deed for deed in latest if type(deed) is kind), None)


def _may_end_it(deed: Deed) -> bool:
    if isinstance(deed, Feat):
        return deed.what in PUTS_AN_END
    return isinstance(deed, Volley) and deed.result == "kill"


def _weights(notes: Notebook) -> dict[Deed, int]:
    weights = {deed: int(isinstance(deed, Haul | Emergence)) for deed in notes.deeds}
    weights |= {d: WEIGHT_OF_A_FEAT.get(d.what, 2) for d in notes.deeds if isinstance(d, Feat)}
    for volley in notes.volleys:
        weights[volley] = _weight_of_a_volley(notes, volley)
    # What is news the first time is routine afterwards.
    firsts: list[tuple[int, list[Volley] | list[Haul]]] = [
        (ESSENTIAL, notes.volleys),
        (ESSENTIAL, notes.hauls),
        (6, [haul for haul in reversed(notes.hauls) if haul.how in LOADS]),
        (3, [volley for volley in notes.volleys if volley.result != "miss"]),
        (4, [volley for volley in notes.volleys if volley.deafened]),
        (6, [v for v in notes.volleys if v.deafened and notes.is_lawman(v.target)]),
    ]
    for bonus, deeds in firsts:
        if deeds:
            weights[deeds[0]] += bonus
    return weights


def _weight_of_a_volley(notes: Notebook, volley: Volley) -> int:
    if volley.result == "miss":
        return 3 * volley.ambush
    weight = 8 if volley.result == "kill" else 2
    weight += 4 * volley.at_thief + 4 * volley.ambush + 2 * notes.is_lawman(volley.target)
    return weight + (volley.percent <= LONG_ODDS)
